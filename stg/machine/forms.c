#include "stg/machine/forms.h"

#include "rts/object.h"

static ConstructorForm form_of(const StgConstructor *constructor, const Conventions *conventions) {
    if (conventions->immediates == IMMEDIATES_OFF) return constructor->fields.count ? FORM_OBJECT : FORM_STATIC;
    if (!constructor->fields.count) return FORM_IMMEDIATE;
    if (constructor->type->constructors.count > 1 || constructor->fields.count > 1 ||
        constructor->fields.items[0] != REP_WORD)
        return FORM_OBJECT;
    return constructor->is_character ? FORM_CHARACTER : FORM_WORD;
}

void forms_choose(StgProgram *program, const Conventions *conventions) {
    uint8_t last_tag = conventions->tags == TAGS_CONSTRUCTOR ? TAG_OTHER : TAG_FIRST;
    FOR_EACH (type, program->types) {
        uint8_t tag = TAG_FIRST;
        FOR_EACH (constructor, type->constructors) {
            constructor->form = form_of(constructor, conventions);
            constructor->tag = tag;
            if (constructor->form != FORM_IMMEDIATE && tag < last_tag) tag += 2;
        }
    }
}
