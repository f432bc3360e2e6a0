/* review.h - mistakes in data that still loads. `check` reports them; play does not refuse them,
 * since a stored run must open whatever its mod holds. */
#ifndef CONTENT_REVIEW_H
#define CONTENT_REVIEW_H

#include "content/content.h"

/* Adds one "FILE:LINE: ..." line for each, in the mod's blocks or, with no mod, in all.
 * Requires: PART_ALL. */
void content_review(Content *content, Buffer *faults);

#endif
