#include "core/modules/files.h"

#include "core/modules/loader.h"
#include "core/support/text.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

Source *files_try_source(Compiler *compiler, const char *path, bool is_library) {
    Source *source = source_read(path);
    if (source) {
        source->is_library = is_library;
        VECTOR_PUSH(compiler->sources, source);
    } else {
        VECTOR_PUSH(compiler->absent_paths, path);
    }
    return source;
}

static Strings list_folder(const char *folder) {
    Strings names = {};
    struct dirent **entries;
    int count = scandir(folder, &entries, nullptr, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') VECTOR_PUSH(names, text_format("%s", entries[i]->d_name));
        free(entries[i]);
    }
    if (count >= 0) free(entries);
    return names;
}

static bool has_header(const Source *source) {
    return !strncmp(source->text, "module ", 7) || strstr(source->text, "\nmodule ");
}

/* See Note [Included text]. */
static Sources with_included(Compiler *compiler, Source *source) {
    static const char pragma[] = "\n{-# INCLUDE ";
    Sources sources = VECTOR_OF(Sources, source);
    for (const char *at = source->text; (at = strstr(at, pragma));) {
        at += strlen(pragma);
        const char *path = text_format("%s/%.*s", compiler->library_path, (int)strcspn(at, " "), at);
        Source *included = files_try_source(compiler, path, true);
        if (included)
            VECTOR_PUSH(sources, included);
        else
            diagnostic_error(compiler, (Span){}, "cannot read %s, which %s includes", path, source->path);
    }
    return sources;
}

Sources files_of_library_module(Compiler *compiler, Symbol name) {
    const char *stem = text_format("%s/%s", compiler->library_path, text_replace(name, '.', '/'));
    Source *source = files_try_source(compiler, text_format("%s.hs", stem), true);
    if (source) return with_included(compiler, source);
    Sources sources = {};
    Strings files = list_folder(stem);
    FOR_EACH (file, files) {
        source =
            text_has_suffix(file, ".hs") ? files_try_source(compiler, text_format("%s/%s", stem, file), true) : nullptr;
        if (source && !sources.count && has_header(source)) break;
        if (source) VECTOR_PUSH(sources, source);
    }
    return sources;
}

static void add_library_names(Strings *names, const char *folder, const char *prefix) {
    Strings files = list_folder(folder);
    FOR_EACH (file, files) {
        const char *name = text_format("%s%.*s", prefix, (int)strcspn(file, "."), file);
        if (text_has_suffix(file, ".hs"))
            VECTOR_PUSH(*names, symbol_intern(name));
        else if (strcmp(name, BASE_MODULE))
            add_library_names(names, text_format("%s/%s", folder, file), text_format("%s.", name));
    }
}

Strings files_library_names(Compiler *compiler) {
    Strings *names = &compiler->loader->library_names;
    if (!names->count) add_library_names(names, compiler->library_path, "");
    return *names;
}

Symbol files_library_name_of(Compiler *compiler, const char *path) {
    char library[PATH_MAX], file[PATH_MAX];
    if (!realpath(compiler->library_path, library) || !realpath(path, file)) return nullptr;
    size_t length = strlen(library);
    if (strncmp(file, library, length) || file[length] != '/') return nullptr;
    Source *source = source_read(file);
    char *end = source ? strrchr(file + length + 1, has_header(source) ? '.' : '/') : nullptr;
    if (end) *end = '\0';
    return symbol_intern(text_replace(file + length + 1, '/', '.'));
}
