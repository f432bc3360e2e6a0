/* material.h - what an effect is made of: colours and glyphs from faint to fierce. */
#ifndef CONTENT_KINDS_MATERIAL_H
#define CONTENT_KINDS_MATERIAL_H

#include "content/reader/schema.h"

typedef struct {
    Block block;
    LIST(Rgb) colors;
    LIST(Rgb) glows; /* the last is the colour of a halo */
    const char *glyphs;
    int shine;   /* percent: how much of its colour it gives off as light */
    int cover;   /* percent: how much it hides of what is behind it */
    bool motley; /* each strand or spark has one of the colours, however faint it is */
} Material;

CONTENT_GETTER(material_of, Material, KIND_MATERIAL)

/* Reports a fault unless the text is all ASCII, and so one column a byte. */
void material_check_glyphs(Reader *reader, const char *glyphs);

#endif
