/** @file
 * All of the 2D physics.
 */
#ifndef SCRAPCORE_PHYSICS_H
#define SCRAPCORE_PHYSICS_H

#include <scrapcore/body.h>
#include <scrapcore/force_field.h>
#include <scrapcore/joint.h>
#include <scrapcore/query.h>
#include <scrapcore/shape.h>
#include <scrapcore/tether.h>
#include <scrapcore/world.h>

#endif
