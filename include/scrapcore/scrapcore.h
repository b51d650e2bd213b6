/** @file
 * Every header of the core library. The adapters have headers of their own.
 */
#ifndef SCRAPCORE_SCRAPCORE_H
#define SCRAPCORE_SCRAPCORE_H

#include <scrapcore/abilities.h>
#include <scrapcore/announcer.h>
#include <scrapcore/bit_stream.h>
#include <scrapcore/camera.h>
#include <scrapcore/client.h>
#include <scrapcore/contest.h>
#include <scrapcore/core.h>
#include <scrapcore/cue.h>
#include <scrapcore/director.h>
#include <scrapcore/draw.h>
#include <scrapcore/fsm.h>
#include <scrapcore/growth.h>
#include <scrapcore/health.h>
#include <scrapcore/host.h>
#include <scrapcore/input_log.h>
#include <scrapcore/latch.h>
#include <scrapcore/link.h>
#include <scrapcore/math2d.h>
#include <scrapcore/math3d.h>
#include <scrapcore/noise.h>
#include <scrapcore/physics.h>
#include <scrapcore/playlist.h>
#include <scrapcore/pounce.h>
#include <scrapcore/progress.h>
#include <scrapcore/projectiles.h>
#include <scrapcore/ram.h>
#include <scrapcore/random.h>
#include <scrapcore/replica.h>
#include <scrapcore/salvage.h>
#include <scrapcore/sectors.h>
#include <scrapcore/session.h>
#include <scrapcore/shake.h>
#include <scrapcore/shop.h>
#include <scrapcore/sim.h>
#include <scrapcore/state.h>
#include <scrapcore/stats.h>
#include <scrapcore/steer.h>
#include <scrapcore/string_table.h>
#include <scrapcore/sync_test.h>
#include <scrapcore/target.h>
#include <scrapcore/timer.h>
#include <scrapcore/transport.h>
#include <scrapcore/turret.h>
#include <scrapcore/waves.h>

#endif
