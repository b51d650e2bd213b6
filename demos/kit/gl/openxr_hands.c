/* OpenXR's actions, and the controls that they are offered on each kind of controller. */
#include "kit/gl/openxr.h"

#include "kit/common.h"

#include <stdio.h>

static const struct {
    const char *name, *label;
    XrActionType type;
} actions[KIT_XR_ACTIONS] = {
    [KIT_XR_AIM] = {"aim", "Aim", XR_ACTION_TYPE_POSE_INPUT},
    [KIT_XR_STICK] = {"stick", "Move or turn", XR_ACTION_TYPE_VECTOR2F_INPUT},
    [KIT_XR_TRIGGER] = {"trigger", "Trigger", XR_ACTION_TYPE_FLOAT_INPUT},
    [KIT_XR_GRIP] = {"grip", "Grip", XR_ACTION_TYPE_FLOAT_INPUT},
    [KIT_XR_BUTTON] = {"button", "Main button", XR_ACTION_TYPE_BOOLEAN_INPUT},
    [KIT_XR_MENU] = {"menu", "Menu", XR_ACTION_TYPE_BOOLEAN_INPUT},
    [KIT_XR_HAPTIC] = {"haptic", "Vibration", XR_ACTION_TYPE_VIBRATION_OUTPUT},
};

typedef struct profile {
    const char *name;
    const char *stick, *trigger, *grip, *button[KIT_SIDES], *menu[KIT_SIDES];
} profile;

static const profile profiles[] = {
    {"oculus/touch_controller",
     "thumbstick",
     "trigger/value",
     "squeeze/value",
     {"x/click", "a/click"},
     {"menu/click", "b/click"}},
    {"valve/index_controller",
     "thumbstick",
     "trigger/value",
     "squeeze/value",
     {"a/click", "a/click"},
     {"b/click", "b/click"}},
    {"microsoft/motion_controller",
     "thumbstick",
     "trigger/value",
     "squeeze/click",
     {"trackpad/click", "trackpad/click"},
     {"menu/click", "menu/click"}},
    {"htc/vive_controller",
     "trackpad",
     "trigger/value",
     "squeeze/click",
     {"trackpad/click", "trackpad/click"},
     {"menu/click", "menu/click"}},
    {"khr/simple_controller", NULL, "select/click", NULL, {NULL, NULL}, {"menu/click", "menu/click"}},
};

static const char *const hand_names[KIT_SIDES] = {"/user/hand/left", "/user/hand/right"};

static XrPath path_of(kit_xr *xr, const char *first, const char *middle, const char *last) {
    char text[XR_MAX_PATH_LENGTH];
    XrPath path = XR_NULL_PATH;
    snprintf(text, sizeof text, "%s%s%s", first, middle, last);
    kit_xr_check(xr, xrStringToPath(xr->instance, text, &path), "name a control");
    return path;
}

static void suggest(kit_xr *xr, const profile *controller) {
    XrActionSuggestedBinding bindings[KIT_SIDES * KIT_XR_ACTIONS];
    uint32_t count = 0;
    for (int side = 0; side < KIT_SIDES; side++) {
        const char *controls[KIT_XR_ACTIONS] = {
            "aim/pose",       controller->stick,        controller->trigger,
            controller->grip, controller->button[side], controller->menu[side],
            "haptic"};
        for (int action = 0; action < KIT_XR_ACTIONS; action++)
            if (controls[action])
                bindings[count++] = (XrActionSuggestedBinding){
                    xr->actions[action],
                    path_of(xr, hand_names[side], action == KIT_XR_HAPTIC ? "/output/" : "/input/",
                            controls[action])};
    }
    XrInteractionProfileSuggestedBinding offer = {XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, NULL,
                                                  path_of(xr, "/interaction_profiles/", controller->name, ""),
                                                  count, bindings};
    if (XR_FAILED(xrSuggestInteractionProfileBindings(xr->instance, &offer)))
        kit_warn("the OpenXR runtime refuses the controls for %s", controller->name);
}

bool kit_xr_open_hands(kit_xr *xr) {
    XrActionSetCreateInfo set = {
        .type = XR_TYPE_ACTION_SET_CREATE_INFO, .actionSetName = "play", .localizedActionSetName = "Play"};
    if (!kit_xr_check(xr, xrCreateActionSet(xr->instance, &set, &xr->action_set), "create the actions"))
        return false;
    for (int side = 0; side < KIT_SIDES; side++)
        xr->hand_paths[side] = path_of(xr, hand_names[side], "", "");
    for (int action = 0; action < KIT_XR_ACTIONS; action++) {
        XrActionCreateInfo info = {.type = XR_TYPE_ACTION_CREATE_INFO,
                                   .actionType = actions[action].type,
                                   .countSubactionPaths = KIT_SIDES,
                                   .subactionPaths = xr->hand_paths};
        kit_copy_text(info.actionName, sizeof info.actionName, actions[action].name);
        kit_copy_text(info.localizedActionName, sizeof info.localizedActionName, actions[action].label);
        if (!kit_xr_check(xr, xrCreateAction(xr->action_set, &info, &xr->actions[action]),
                          "create an action"))
            return false;
    }
    for (size_t i = 0; i < SCRAP_COUNT_OF(profiles); i++)
        suggest(xr, &profiles[i]);
    for (int side = 0; side < KIT_SIDES; side++) {
        XrActionSpaceCreateInfo info = {XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                        NULL,
                                        xr->actions[KIT_XR_AIM],
                                        xr->hand_paths[side],
                                        {{0, 0, 0, 1}, {0, 0, 0}}};
        kit_xr_check(xr, xrCreateActionSpace(xr->session, &info, &xr->hand_spaces[side]), "track a hand");
    }
    XrSessionActionSetsAttachInfo attach = {XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, NULL, 1,
                                            &xr->action_set};
    return !xr->ended &&
           kit_xr_check(xr, xrAttachSessionActionSets(xr->session, &attach), "attach the actions");
}

static XrActionStateGetInfo query(const kit_xr *xr, kit_xr_action action, int side) {
    return (XrActionStateGetInfo){XR_TYPE_ACTION_STATE_GET_INFO, NULL, xr->actions[action],
                                  xr->hand_paths[side]};
}

/* An action that is not active reads as zero. */
static float amount(kit_xr *xr, kit_xr_action action, int side) {
    XrActionStateGetInfo info = query(xr, action, side);
    XrActionStateFloat state = {.type = XR_TYPE_ACTION_STATE_FLOAT};
    kit_xr_check(xr, xrGetActionStateFloat(xr->session, &info, &state), "read a trigger");
    return state.currentState;
}

static bool held(kit_xr *xr, kit_xr_action action, int side) {
    XrActionStateGetInfo info = query(xr, action, side);
    XrActionStateBoolean state = {.type = XR_TYPE_ACTION_STATE_BOOLEAN};
    kit_xr_check(xr, xrGetActionStateBoolean(xr->session, &info, &state), "read a button");
    return state.currentState;
}

static scrap_vec2 stick(kit_xr *xr, int side) {
    XrActionStateGetInfo info = query(xr, KIT_XR_STICK, side);
    XrActionStateVector2f state = {.type = XR_TYPE_ACTION_STATE_VECTOR2F};
    kit_xr_check(xr, xrGetActionStateVector2f(xr->session, &info, &state), "read a stick");
    return scrap_v2(state.currentState.x, state.currentState.y);
}

void kit_xr_read_hands(kit_xr *xr, kit_hand hands[KIT_SIDES]) {
    XrActiveActionSet active = {xr->action_set, XR_NULL_PATH};
    XrActionsSyncInfo sync = {XR_TYPE_ACTIONS_SYNC_INFO, NULL, 1, &active};
    if (!kit_xr_check(xr, xrSyncActions(xr->session, &sync), "read the controllers"))
        return;
    for (int side = 0; side < KIT_SIDES; side++) {
        kit_hand *hand = &hands[side];
        hand->tracked = kit_xr_locate(xr, xr->hand_spaces[side], &hand->pose);
        hand->stick = stick(xr, side);
        hand->trigger = amount(xr, KIT_XR_TRIGGER, side);
        hand->grip = amount(xr, KIT_XR_GRIP, side);
        hand->button = held(xr, KIT_XR_BUTTON, side);
        hand->menu = held(xr, KIT_XR_MENU, side);
    }
}

void kit_xr_vibrate(kit_headset *headset, int side, float strength, float seconds) {
    kit_xr *xr = (kit_xr *)headset;
    XrHapticActionInfo info = {XR_TYPE_HAPTIC_ACTION_INFO, NULL, xr->actions[KIT_XR_HAPTIC],
                               xr->hand_paths[side]};
    XrHapticVibration pulse = {XR_TYPE_HAPTIC_VIBRATION, NULL, (XrDuration)(seconds * 1e9f),
                               XR_FREQUENCY_UNSPECIFIED, scrap_clamp(strength, 0, 1)};
    /* A pulse that is lost is no reason to end the game. */
    xrApplyHapticFeedback(xr->session, &info, (const XrHapticBaseHeader *)&pulse);
}
