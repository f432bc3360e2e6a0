#include "ui/settings.h"

const char *const color_depth_names[] = {"auto", "none", "8", "16", "256", "true", NULL};
const char *const anim_speed_names[] = {"full", "fast", "off", NULL};
