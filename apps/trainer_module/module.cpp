// The one symbol that trainer.so exports.
#include "pipeline/trainer.h"
#include "training/evaluation/evaluate.h"
#include "training/image_to_image/model.h"
#include "training/train.h"

extern "C" [[gnu::visibility("default")]] const fewfont::Trainer fewfont_trainer = {
    fewfont::train, fewfont::evaluate, fewfont::load_image_to_image};
