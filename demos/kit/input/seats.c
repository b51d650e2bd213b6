/* Which device plays which seat. */
#include "kit/input/state.h"

#include <string.h>

enum {
    IDLE_TICKS = 30 /* After which a seat that is not in play is free again, and long enough to join. */
};

static bool is_claiming(const kit_input *input) {
    return input->joining && input->seats > 1;
}

void kit_input_allow_joining(kit_input *input, const char *const *second_keys) {
    input->joining = true;
    input->second_keys = second_keys;
    kit_reset_bindings(input, KIT_SECOND_KEYS);
    kit_input_set_seats(input, input->seats);
}

void kit_input_set_seats(kit_input *input, uint32_t seats) {
    input->seats = SDL_clamp(seats, 1, KIT_MAX_SEATS);
    input->in_play = UINT32_MAX;
    memset(input->states, 0, sizeof input->states);
    input->key_seats[0] = input->key_seats[1] = is_claiming(input) ? KIT_NO_SEAT : 0;
    uint32_t next = is_claiming(input) ? input->seats : kit_pad_count(input) < input->seats;
    for (kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++) {
        pad->known = pad->handle != NULL;
        if (pad->known)
            pad->seat = input->seats == 1 ? 0 : next < input->seats ? next++ : KIT_NO_SEAT;
    }
    kit_input_refresh(input);
}

/* The seat that the keyboard can play comes last. */
uint32_t kit_seat_for_new_pad(const kit_input *input) {
    for (uint32_t turn = 1; !is_claiming(input) && turn <= input->seats; turn++) {
        bool taken = false;
        for (int i = 0; i < KIT_MAX_PADS; i++)
            taken |= input->pads[i].handle && input->pads[i].seat == turn % input->seats;
        if (!taken)
            return turn % input->seats;
    }
    return input->seats == 1 ? 0 : KIT_NO_SEAT;
}

kit_seat_device kit_device_at(const kit_input *input, uint32_t seat) {
    if (seat >= input->seats)
        return KIT_SEAT_EMPTY;
    if (!is_claiming(input) && seat == 0 && !input->first_seat_uses_pad)
        return input->second_keys_were_last ? KIT_SEAT_SECOND_KEYS : KIT_SEAT_KEYS;
    kit_seat_device found = KIT_SEAT_EMPTY;
    for (const kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++)
        if (pad->known && pad->seat == seat && found != KIT_SEAT_PAD)
            found = pad->handle ? KIT_SEAT_PAD : KIT_SEAT_UNPLUGGED;
    if (is_claiming(input) && (input->key_seats[0] == seat || input->key_seats[1] == seat))
        found = input->key_seats[0] == seat ? KIT_SEAT_KEYS : KIT_SEAT_SECOND_KEYS;
    return found;
}

bool kit_uses_pad(const kit_input *input, uint32_t seat) {
    if (!is_claiming(input))
        return seat > 0 || input->first_seat_uses_pad;
    kit_seat_device device = kit_device_at(input, seat);
    return device == KIT_SEAT_PAD || device == KIT_SEAT_UNPLUGGED;
}

bool kit_seat_is_in_play(const kit_input *input, uint32_t seat) {
    return seat < input->seats && input->in_play >> seat & 1;
}

static bool is_bound(const kit_input *input, kit_device device, kit_control control) {
    for (uint32_t action = 0; action < input->action_count; action++)
        for (int slot = 0; slot < KIT_SLOTS; slot++)
            if (kit_binding(input, action, device, slot) == control)
                return true;
    return false;
}

/* A seat that is in play with nobody at it comes first. */
static uint32_t open_seat(const kit_input *input) {
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t seat = 0; seat < input->seats; seat++)
            if (kit_device_at(input, seat) == KIT_SEAT_EMPTY && (pass || kit_seat_is_in_play(input, seat)))
                return seat;
    return KIT_NO_SEAT;
}

void kit_claim_seat(kit_input *input, uint32_t *seat, kit_device device, kit_control control) {
    if (!input->joining || input->menu_open || !is_bound(input, device, control))
        return;
    if (device != KIT_PAD)
        input->second_keys_were_last = device == KIT_SECOND_KEYS;
    if (*seat == KIT_NO_SEAT)
        *seat = open_seat(input);
    if (*seat != KIT_NO_SEAT)
        input->idle_ticks[*seat] = 0;
}

void kit_release_seat(kit_input *input, uint32_t seat) {
    if (!is_claiming(input))
        return;
    for (int half = 0; half < 2; half++)
        if (input->key_seats[half] == seat)
            input->key_seats[half] = KIT_NO_SEAT;
    for (kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++) {
        if (pad->seat == seat) {
            pad->seat = KIT_NO_SEAT;
            pad->known = pad->handle != NULL;
        }
    }
    kit_input_refresh(input);
}

void kit_set_seats_in_play(kit_input *input, uint32_t seats) {
    input->in_play = seats;
    for (uint32_t seat = 0; seat < input->seats; seat++) {
        input->idle_ticks[seat] = kit_seat_is_in_play(input, seat) ? 0 : input->idle_ticks[seat] + 1;
        if (input->idle_ticks[seat] == IDLE_TICKS)
            kit_release_seat(input, seat);
    }
}
