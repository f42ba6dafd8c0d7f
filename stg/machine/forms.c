#include "stg/machine/forms.h"

#include "rts/object.h"
#include "rts/type_number.h"

static ConstructorForm form_of(const StgConstructor *constructor, const Conventions *conventions) {
    bool tells_type = constructor->type->number && constructor->type->number != TYPE_BOXED_WORD;
    if (tells_type || conventions->immediates == IMMEDIATES_OFF)
        return constructor->fields.count ? FORM_OBJECT : FORM_STATIC;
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
            bool is_pointer = constructor->fields.count || conventions->immediates == IMMEDIATES_OFF;
            if (is_pointer && tag < last_tag) tag += 2;
        }
    }
}
