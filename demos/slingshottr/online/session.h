/* Online play as the kit runs it. */
#ifndef SLING_SESSION_H
#define SLING_SESSION_H

#include "kit/online.h"

extern const kit_online sling_online;

#endif
