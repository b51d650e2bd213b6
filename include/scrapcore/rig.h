/** @file
 * The rig: what game code knows of a first-person player. It sees a head, a dominant hand, an off hand and
 * named actions, never a device. A headset, a pad, a mouse and a bot all fill in the same scrap_rig_input,
 * which is integers only, so it goes into an input log or a packet as it is.
 *
 * @code
 * enum { FIRE, JUMP };
 * scrap_rig_def def = scrap_default_rig();
 * def.actions[FIRE] = (scrap_rig_binding){SCRAP_RIG_DOMINANT, SCRAP_RIG_TRIGGER};
 * def.actions[JUMP] = (scrap_rig_binding){SCRAP_RIG_DOMINANT, SCRAP_RIG_PRIMARY};
 *
 * scrap_rig_step(sim, &def, &player->rig, &input); // once in each tick
 * if (scrap_rig_pressed(&player->rig, FIRE)) {
 *     shoot(scrap_rig_pose(&player->rig, SCRAP_RIG_DOMINANT, feet));
 *     scrap_rig_pulse(&player->rig, SCRAP_RIG_DOMINANT, 0.6f, 4);
 * }
 * @endcode
 *
 * A device gives poses in its own room: metres from any point on the floor, with y up. The rig puts the head
 * above the player's feet, and turns the room about it.
 */
#ifndef SCRAPCORE_RIG_H
#define SCRAPCORE_RIG_H

#include <scrapcore/math3d.h>
#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** A hand as a device knows it. */
typedef enum scrap_rig_side {
    SCRAP_RIG_LEFT, /**< The left hand. */
    SCRAP_RIG_RIGHT /**< The right hand. */
} scrap_rig_side;

/** A part of the player as a game knows it. */
typedef enum scrap_rig_part {
    SCRAP_RIG_HEAD,     /**< Between the eyes, looking along -z. */
    SCRAP_RIG_DOMINANT, /**< The hand that the player favours, pointing along -z. Its stick turns. */
    SCRAP_RIG_OFF_HAND  /**< The other hand. Its stick moves. */
} scrap_rig_part;

/** What "forward" on the stick follows. */
typedef enum scrap_rig_source {
    SCRAP_RIG_FROM_HEAD,      /**< Where the head looks. */
    SCRAP_RIG_FROM_LEFT_HAND, /**< Where the left hand points. */
    SCRAP_RIG_FROM_RIGHT_HAND /**< Where the right hand points. */
} scrap_rig_source;

/** A hand's buttons, as bits. Those up to bit 15 are the game's own. */
enum {
    SCRAP_RIG_TRIGGER = 1 << 0,  /**< Under the index finger. */
    SCRAP_RIG_GRIP = 1 << 1,     /**< Under the other fingers. */
    SCRAP_RIG_PRIMARY = 1 << 2,  /**< The thumb's first button. */
    SCRAP_RIG_SECONDARY = 1 << 3 /**< The thumb's second button. */
};

/** The most actions of a rig. */
#define SCRAP_MAX_RIG_ACTIONS 16

/** A quantised pose. With a zero rotation the part is not tracked, and stays as it was. */
typedef struct scrap_packed_transform {
    int16_t position[3]; /**< Millimetres. */
    int16_t rotation[4]; /**< A quaternion's x, y, z and w, times 32767. */
} scrap_packed_transform;

/** Quantises a pose, whose position is held within 32 m. One that is not finite becomes "not tracked". */
SCRAP_API scrap_packed_transform scrap_transform_pack(scrap_transform pose);

/** The pose again, within 0.5 mm and 0.0001 radians. Any bits give a valid one. */
SCRAP_API scrap_transform scrap_transform_unpack(scrap_packed_transform packed);

/** One hand on one tick. */
typedef struct scrap_rig_hand {
    scrap_packed_transform pose; /**< In the room. */
    int8_t stick[2];             /**< Rightwards and forwards, from -127 to 127. */
    uint16_t buttons;            /**< The SCRAP_RIG_ buttons that are held. */
} scrap_rig_hand;

/** A device on one tick. Zero means "hands off", and every bit pattern is safe. */
typedef struct scrap_rig_input {
    scrap_packed_transform head; /**< In the room. */
    scrap_rig_hand hands[2];     /**< By scrap_rig_side. */
    uint8_t left_handed;         /**< Not 0 if the left hand is the dominant one. */
    uint8_t source;              /**< A scrap_rig_source; any other value is the head. */
    uint8_t device;      /**< The caller's number for the device. A change keeps the way that it faces. */
    uint8_t reserved[3]; /**< Zero. */
} scrap_rig_input;

/** The side of SCRAP_RIG_DOMINANT or SCRAP_RIG_OFF_HAND. */
static inline scrap_rig_side scrap_rig_side_of(scrap_rig_part hand, bool left_handed) {
    return (hand == SCRAP_RIG_DOMINANT) == left_handed ? SCRAP_RIG_LEFT : SCRAP_RIG_RIGHT;
}

/** What holds an action down. */
typedef struct scrap_rig_binding {
    uint16_t hand;    /**< SCRAP_RIG_DOMINANT or SCRAP_RIG_OFF_HAND; SCRAP_RIG_HEAD for either hand. */
    uint16_t buttons; /**< Any of these. 0 for an action that is not used. */
} scrap_rig_binding;

/** A game's kind of rig. */
typedef struct scrap_rig_def {
    uint32_t size;    /**< Set by scrap_default_rig(). */
    float eye_height; /**< Metres, until a head is tracked; 0 to 30. Default 1.6. */
    float snap_angle; /**< Radians for each sideways flick of the dominant stick; 0 to pi. Default pi / 6. */
    float
        max_stride; /**< A head that moves further in a tick has been recentred, not walked. Default 0.25. */
    scrap_rig_binding actions[SCRAP_MAX_RIG_ACTIONS]; /**< By the game's own numbers. Default none. */
} scrap_rig_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_rig_def_init(scrap_rig_def *def, size_t size);

/** The default rig def. */
static inline scrap_rig_def scrap_default_rig(void) {
    scrap_rig_def def;
    scrap_rig_def_init(&def, sizeof def);
    return def;
}

/** A rig's state. Zero it to start, and only read it. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_rig {
    scrap_transform head;     /**< In the room. */
    scrap_transform hands[2]; /**< In the room, by scrap_rig_side. */
    scrap_vec3 move;          /**< Where the stick asks to go in the world: level, and at most 1 long. */
    scrap_vec3 stride;        /**< How far the head walked in this tick, level and in the world. */
    float yaw;                /**< Radians by which the room is turned left in the world. */
    float snapped;            /**< Radians of this tick's snap turn, or 0. */
    uint32_t held;            /**< Bit n: action n. */
    uint32_t was_held;        /**< The same, a tick ago. */
    uint32_t left_handed;     /**< 1 or 0. */
    uint32_t device;          /**< From the input. */
    float pulse[2];           /**< The strength of each side's vibration. */
    uint32_t pulse_ticks[2];  /**< How long that lasts. */
    uint32_t flags;           /**< The library's own. */
    uint32_t reserved[4];     /**< Zero. */
} scrap_rig;

/** Takes one tick's input. Handedness, the movement source and the device may change on any tick. */
SCRAP_API scrap_result scrap_rig_step(const scrap_sim *sim, const scrap_rig_def *def, scrap_rig *rig,
                                      const scrap_rig_input *input);

/** True while an action is held. */
SCRAP_API bool scrap_rig_held(const scrap_rig *rig, uint32_t action);
/** True on the tick on which an action goes down. */
SCRAP_API bool scrap_rig_pressed(const scrap_rig *rig, uint32_t action);
/** True on the tick on which an action comes up. */
SCRAP_API bool scrap_rig_released(const scrap_rig *rig, uint32_t action);

/** A part in the world, for a player who stands at `feet`. */
SCRAP_API scrap_transform scrap_rig_pose(const scrap_rig *rig, scrap_rig_part part, scrap_vec3 feet);

/** The room in the world. A view multiplies it by a pose that is newer than the tick, such as an eye's. */
SCRAP_API scrap_transform scrap_rig_room(const scrap_rig *rig, scrap_vec3 feet);

/** Turns the room so that the head now faces `yaw` radians left of -z, as at a spawn. */
SCRAP_API void scrap_rig_face(scrap_rig *rig, float yaw);

/** Vibrates a hand, or both for the head, at a strength from 0 to 1, unless a stronger pulse is running. */
SCRAP_API void scrap_rig_pulse(scrap_rig *rig, scrap_rig_part part, float strength, uint32_t ticks);

/** What a side's motor should do now, from 0 to 1, at the player's `intensity` setting from 0 to 1. */
SCRAP_API float scrap_rig_haptic(const scrap_rig *rig, scrap_rig_side side, float intensity);

/** The yaw of a rotation, whatever its pitch and roll, and also when it looks straight up or down. */
SCRAP_API float scrap_quat_heading(scrap_quat rotation);

SCRAP_END_DECLS

#endif
