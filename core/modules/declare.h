/* core/modules/declare.h: making the entities of top-level declarations, without looking inside their bodies. */
#pragma once

#include "core/modules/resolver.h"

/* The module's imports must be linked. */
void declare_module(Compiler *compiler, Module *module, Declarations declarations);
/* Parses a run, and gives its variables their bindings and signatures. */
void declare_run(Compiler *compiler, Module *module, const DeferredRun *run);
/* Fills in `instance->methods`. */
void declare_instance_methods(Compiler *compiler, InstanceDeclaration *instance);
