/* Finds the groups of tethers, splits those that are too dense, and fills batches with them. */
#include "physics/world.h"

#include <float.h>

enum {
    SHARED_COLORS = 32,
    MAX_PADDING = 3 /* A piece may share a batch with one this many times as long. */
};

/* A strand goes on through a knot only if it bends by less than 60 degrees. */
#define LEAST_STRAIGHTNESS 0.5f
/* Strands that take turns cannot carry a load that is this many times as heavy as a knot. */
#define UNEVEN_MASS_RATIO 50.0f

/* Rows are in breadth-first order, so that eliminating them from the last makes little fill. */
typedef struct piece_row {
    uint32_t link; /* As in sc_row. */
    uint32_t node[2];
} piece_row;

typedef struct piece {
    uint32_t first_row, row_count, first_node, node_count;
    uint32_t color, form_hash; /* The hash of a plain rope is 0. */
    float group_mass;
    bool uneven;
} piece;

typedef struct planner {
    scrap_world *world;
    sc_tether_solver *solver;
    piece_row *rows;
    uint32_t *nodes, *group_links;
    piece *pieces;
    uint64_t *taken, *keys;
    uint32_t *colors; /* By body. */
    uint32_t row_count, node_count, piece_count, next_own_color;
} planner;

static uint32_t end_body(const planner *p, uint32_t link, uint32_t end) {
    return p->world->links[link / 2].set.body[(link ^ end) & 1];
}

static bool is_free(const planner *p, uint32_t link) {
    return p->world->links[link].set.kind == SC_LINK_TETHER && !sc_bits_has(p->taken, link) &&
           sc_link_is_awake(p->world, link);
}

static uint32_t leaving(const planner *p, uint32_t link, uint32_t body) {
    return 2 * link + (p->world->links[link].set.body[1] == body);
}

/* A body that cannot be moved carries nothing from one tether to the next, so each gets its own node. */
static uint32_t node_for(planner *p, piece *into, uint32_t body) {
    uint32_t *mark = &p->world->body.mark[body];
    if (*mark != SC_NONE)
        return *mark;
    if (sc_is_dynamic(p->world, body))
        *mark = into->node_count;
    p->nodes[into->first_node + into->node_count] = body;
    return into->node_count++;
}

static void add_row(planner *p, piece *into, uint32_t link) {
    piece_row *row = &p->rows[into->first_row + into->row_count];
    row->link = link;
    for (uint32_t end = 0; end < 2; end++)
        row->node[end] = node_for(p, into, end_body(p, link, end));
    if (row->node[0] != into->row_count || row->node[1] != into->row_count + 1 || into->form_hash != 0)
        into->form_hash = (into->form_hash * 31 + row->node[0] * 7 + row->node[1]) | 1;
    into->row_count++;
    sc_bits_add(p->taken, link / 2);
}

static void unmark(const planner *p, const piece *from) {
    for (uint32_t i = 0; i < from->node_count; i++)
        p->world->body.mark[p->nodes[from->first_node + i]] = SC_NONE;
}

static void release(planner *p, const piece *from) {
    for (uint32_t i = 0; i < from->row_count; i++)
        sc_bits_remove(p->taken, p->rows[from->first_row + i].link / 2);
}

static void keep(planner *p, piece done) {
    p->pieces[p->piece_count++] = done;
    p->row_count += done.row_count;
    p->node_count += done.node_count;
}

static piece grow_group(planner *p, uint32_t first_link) {
    piece group = {.first_row = p->row_count, .first_node = p->node_count};
    float lightest = FLT_MAX, heaviest = 0;
    add_row(p, &group, first_link);
    for (uint32_t node = 0; node < group.node_count; node++) {
        uint32_t body = p->nodes[group.first_node + node];
        if (!sc_is_dynamic(p->world, body))
            continue;
        float mass = p->world->bodies[body].mass;
        group.group_mass += mass;
        lightest = scrap_min(lightest, mass);
        heaviest = scrap_max(heaviest, mass);
        SC_FOR_LINKS(link, p->world, body)
        if (is_free(p, link))
            add_row(p, &group, leaving(p, link, body));
    }
    group.uneven = heaviest / UNEVEN_MASS_RATIO > lightest;
    unmark(p, &group);
    return group;
}

/* A fixed end if there is one, else a far one. */
static uint32_t choose_root(const planner *p, const piece *group) {
    const piece_row *rows = p->rows + group->first_row;
    for (uint32_t i = 0; i < group->row_count; i++)
        for (uint32_t end = 0; end < 2; end++)
            if (!sc_is_dynamic(p->world, end_body(p, rows[i].link, end)))
                return rows[i].link ^ end;
    return group->form_hash == 0 ? rows[0].link : rows[group->row_count - 1].link ^ 1;
}

static scrap_vec2 heading_of(const planner *p, uint32_t link) {
    return v2_scale(p->world->links[link / 2].set.tether.heading, link % 2 ? -1 : 1);
}

static void extend_strand(planner *p, piece *strand) {
    for (;;) {
        uint32_t last = p->rows[strand->first_row + strand->row_count - 1].link, body = end_body(p, last, 1);
        if (!sc_is_dynamic(p->world, body))
            return;
        uint32_t best = SC_NONE;
        float straightest = p->world->bodies[body].link_count == 2 ? -2 : LEAST_STRAIGHTNESS;
        SC_FOR_LINKS(link, p->world, body) {
            if (!is_free(p, link) || p->world->body.mark[sc_other_body(p->world, link, body)] != SC_NONE)
                continue;
            float straightness = v2_dot(heading_of(p, last), heading_of(p, leaving(p, link, body)));
            if (straightness > straightest) {
                straightest = straightness;
                best = leaving(p, link, body);
            }
        }
        if (best == SC_NONE)
            return;
        add_row(p, strand, best);
    }
}

/* Turns a strand end for end, so that it can grow the other way. */
static void reverse_strand(planner *p, piece *strand) {
    piece old = *strand;
    for (uint32_t i = 0; i < old.row_count; i++)
        p->keys[i] = p->rows[old.first_row + i].link ^ 1;
    unmark(p, &old);
    strand->row_count = strand->node_count = 0;
    for (uint32_t i = old.row_count; i-- > 0;)
        add_row(p, strand, (uint32_t)p->keys[i]);
}

static uint32_t choose_color(planner *p, const piece *strand) {
    const uint32_t *bodies = p->nodes + strand->first_node;
    uint64_t used = 0;
    for (uint32_t i = 0; i < strand->node_count; i++)
        used |= p->colors[bodies[i]];
    uint32_t color = sc_lowest_bit(~used);
    if (color == SHARED_COLORS)
        return 1 + SHARED_COLORS + p->next_own_color++;
    for (uint32_t i = 0; i < strand->node_count; i++)
        p->colors[bodies[i]] |= (uint32_t)sc_is_dynamic(p->world, bodies[i]) << color;
    return 1 + color;
}

static void split_into_strands(planner *p, piece group) {
    for (uint32_t i = 0; i < group.row_count; i++)
        p->group_links[i] = p->rows[group.first_row + i].link;
    for (uint32_t i = 0; i < group.node_count; i++)
        p->colors[p->nodes[group.first_node + i]] = 0;
    release(p, &group);
    for (uint32_t i = 0; i < group.row_count; i++) {
        if (!is_free(p, p->group_links[i] / 2))
            continue;
        piece strand = {
            .first_row = p->row_count, .first_node = p->node_count, .group_mass = group.group_mass};
        add_row(p, &strand, p->group_links[i] ^ 1);
        extend_strand(p, &strand);
        reverse_strand(p, &strand);
        extend_strand(p, &strand);
        unmark(p, &strand);
        strand.color = choose_color(p, &strand);
        keep(p, strand);
    }
}

/* Starts a batch in the form of a piece, after those that exist. */
static bool draft_batch(const planner *p, const piece *from, sc_batch *batch) {
    sc_array *forms = &p->solver->forms;
    *batch = (sc_batch){.row_count = from->row_count,
                        .node_count = from->node_count,
                        .first_row = forms->count,
                        .color = from->color,
                        .uneven = from->uneven};
    if (!sc_array_reserve(p->world->sim, forms, (size_t)forms->count + from->row_count, sizeof(sc_row_form)))
        return false;
    for (uint32_t i = 0; i < from->row_count; i++)
        memcpy(((sc_row_form *)forms->data)[forms->count + i].node, p->rows[from->first_row + i].node,
               2 * sizeof(uint32_t));
    return true;
}

static bool find_pieces(planner *p) {
    SC_FOR_SLOTS (link, &p->world->link_slots) {
        if (!is_free(p, link))
            continue;
        piece group = grow_group(p, 2 * link);
        uint32_t root = choose_root(p, &group);
        if (root != 2 * link) {
            release(p, &group);
            group = grow_group(p, root);
        }
        sc_batch trial;
        bool fits = true;
        if (group.form_hash != 0 &&
            (!draft_batch(p, &group, &trial) || !sc_tethers_analyse(p->world, &trial, &fits)))
            return false;
        if (fits)
            keep(p, group);
        else
            split_into_strands(p, group);
    }
    return true;
}

/* By colour, then by form, the longest first. */
static void sort_pieces(const planner *p) {
    for (uint32_t i = 0; i < p->piece_count; i++)
        p->keys[i] = i;
    for (uint32_t pass = 0; pass < 3; pass++) {
        for (uint32_t i = 0; i < p->piece_count; i++) {
            const piece *item = &p->pieces[sc_key_low(p->keys[i])];
            uint32_t ranks[3] = {~item->row_count, item->form_hash, item->color};
            p->keys[i] = sc_key(ranks[pass], sc_key_low(p->keys[i]));
        }
        sc_sort_by_high(p->keys, p->keys + p->piece_count, p->piece_count);
    }
}

static bool can_share(const planner *p, const piece *leader, const piece *other) {
    if (other->color != leader->color || other->row_count > leader->row_count ||
        other->row_count * MAX_PADDING < leader->row_count)
        return false;
    for (uint32_t i = 0; i < other->row_count; i++)
        if (memcmp(p->rows[leader->first_row + i].node, p->rows[other->first_row + i].node,
                   2 * sizeof(uint32_t)) != 0)
            return false;
    return true;
}

static bool add_batch(const planner *p, const piece *leader, sc_batch **made) {
    sc_tether_solver *solver = p->solver;
    scrap_sim *sim = p->world->sim;
    sc_batch *batch = *made = sc_array_push(sim, &solver->batches, sizeof *batch);
    if (!batch || !draft_batch(p, leader, batch) || !sc_tethers_analyse(p->world, batch, NULL) ||
        !sc_array_reserve(sim, &solver->rows, (size_t)solver->rows.count + batch->row_count,
                          sizeof(sc_row)) ||
        !sc_array_reserve(sim, &solver->nodes, (size_t)solver->nodes.count + batch->node_count,
                          sizeof(sc_node)))
        return false;
    batch->first_node = solver->nodes.count;
    solver->rows.count = solver->forms.count += batch->row_count;
    solver->nodes.count += batch->node_count;
    solver->whole_batches += batch->color == 0;
    sc_row *rows = memset(sc_batch_rows(solver, batch), 0, batch->row_count * sizeof *rows);
    memset(sc_batch_nodes(solver, batch), 0, batch->node_count * sizeof(sc_node));
    for (uint32_t i = 0; i < batch->row_count; i++)
        memset(rows[i].link, 0xFF, sizeof rows[i].link);
    return true;
}

static bool fill_batches(const planner *p) {
    const piece *leader = NULL;
    sc_batch *batch = NULL;
    for (uint32_t i = 0, lane = 0; i < p->piece_count; i++, lane++) {
        const piece *next = &p->pieces[sc_key_low(p->keys[i])];
        if (!leader || lane == SC_LANES || !can_share(p, leader, next)) {
            leader = next;
            lane = 0;
            if (!add_batch(p, leader, &batch))
                return false;
        }
        batch->group_mass[lane] = next->group_mass;
        for (uint32_t row = 0; row < next->row_count; row++)
            sc_batch_rows(p->solver, batch)[row].link[lane] = p->rows[next->first_row + row].link;
        for (uint32_t node = 0; node < next->node_count; node++)
            sc_batch_nodes(p->solver, batch)[node].body[lane] = p->nodes[next->first_node + node];
    }
    for (uint32_t i = 0; i < p->solver->batches.count; i++)
        sc_tethers_describe(p->world, (sc_batch *)p->solver->batches.data + i);
    return sc_array_reserve(p->world->sim, &p->solver->blocks, p->solver->block_rows.count + 1,
                            sizeof(sc_block));
}

bool sc_tethers_plan(scrap_world *world) {
    sc_tether_solver *solver = &world->tethers;
    if (solver->planned)
        return true;
    solver->batches.count = solver->rows.count = solver->forms.count = solver->nodes.count = 0;
    solver->block_rows.count = solver->couplings.count = solver->updates.count = solver->whole_batches = 0;
    size_t tethers = world->tether_count, bits = sc_bits_size(world->link_slots.end);
    if (tethers == 0)
        return solver->planned = true;
    size_t size = bits + world->body_slots.end * sizeof(uint32_t) +
                  tethers * (2 * sizeof(uint64_t) + sizeof(piece_row) + sizeof(piece) + 3 * sizeof(uint32_t));
    if (!sc_array_reserve(world->sim, &solver->planning, size / sizeof(uint64_t) + 1, sizeof(uint64_t)) ||
        !sc_array_reserve(world->sim, &solver->couplings, 1, sizeof(sc_coupling)) ||
        !sc_array_reserve(world->sim, &solver->updates, 1, sizeof(uint32_t)))
        return false;
    planner p = {.world = world, .solver = solver, .taken = memset(solver->planning.data, 0, bits)};
    p.keys = p.taken + bits / sizeof *p.taken;
    p.rows = (piece_row *)(p.keys + 2 * tethers);
    p.pieces = (piece *)(p.rows + tethers);
    p.nodes = (uint32_t *)(p.pieces + tethers);
    p.group_links = p.nodes + 2 * tethers;
    p.colors = p.group_links + tethers;
    if (!find_pieces(&p))
        return false;
    sort_pieces(&p);
    return solver->planned = fill_batches(&p);
}

void sc_tethers_free(scrap_world *world) {
    sc_tether_solver *s = &world->tethers;
    sc_array *arrays[] = {&s->batches,     &s->rows,     &s->forms,      &s->nodes,     &s->guards,
                          &s->slot_guards, &s->blocks,   &s->block_rows, &s->couplings, &s->updates,
                          &s->specials,    &s->planning, &s->analysis};
    for (size_t i = 0; i < SC_COUNT_OF(arrays); i++)
        sc_array_free(world->sim, arrays[i]);
}
