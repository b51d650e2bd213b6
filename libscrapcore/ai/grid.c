/* The cells of a grid, their changes, and the layers that follow from them. */
#include "ai/grid.h"

#include "base/bits.h"
#include "base/draw.h"
#include "base/parts.h"
#include "base/snapshot.h"
#include "base/vec2.h"

/* A cell is its cost, and this bit while a wall of the world is in it. */
enum {
    WALLED = 1 << 8
};

typedef struct edit {
    uint32_t index, value;
} edit;

static const uint32_t solid_color = 0x8090B0A0;
static const uint32_t dear_color = 0xB09050A0;

static const scrap_grid_def default_grid = {
    .width = 64, .height = 64, .cell_size = 1, .max_agent_size = 4, .max_searches = 2};

void scrap_grid_def_init(scrap_grid_def *def, size_t size) {
    sc_def_init(def, size, &default_grid, sizeof default_grid);
}

static uint32_t cell_count(const scrap_grid *grid) {
    return grid->def.width * grid->def.height;
}

static uint8_t cost_of(uint32_t value) {
    return value & WALLED ? SCRAP_GRID_SOLID : (uint8_t)value;
}

static void mark(sc_lines lines, uint32_t line, uint32_t place, bool open) {
    (open ? sc_bits_add : sc_bits_remove)(lines.bits + (size_t)line * lines.words, place);
}

/* A square is the four squares of the size below. `x` and `y` are the layer's. */
static void refresh(scrap_grid *grid, uint32_t size, uint32_t x, uint32_t y) {
    sc_layer *layer = &grid->layers[size - 1];
    uint32_t index = y * grid->stride + x;
    uint8_t cost = cost_of(grid->cells[(y - 1) * grid->def.width + x - 1]);
    for (uint32_t part = 0; size > 1 && cost && part < 4; part++) {
        uint8_t other = grid->layers[size - 2].costs[index + part % 2 + part / 2 * grid->stride];
        cost = other == 0 || other > cost ? other : cost;
    }
    layer->costs[index] = cost;
    mark(layer->rows, y, x, cost != 0);
    mark(layer->columns, x, y, cost != 0);
}

/* What a cell adds to the hash of the edits. */
static uint64_t edit_hash_of(const scrap_grid *grid, uint32_t index) {
    return grid->cells[index] == grid->base[index]
               ? 0
               : sc_mix64((uint64_t)(index + 1) << 16 | grid->cells[index]);
}

static void put(scrap_grid *grid, uint32_t index, uint32_t value) {
    if (grid->cells[index] == value)
        return;
    grid->edit_count -= sc_bits_has(grid->edited, index);
    grid->edit_hash ^= edit_hash_of(grid, index);
    grid->cells_of_cost[cost_of(grid->cells[index])]--;
    grid->cells[index] = (uint16_t)value;
    grid->cells_of_cost[cost_of(value)]++;
    grid->edit_hash ^= edit_hash_of(grid, index);
    (value != grid->base[index] ? sc_bits_add : sc_bits_remove)(grid->edited, index);
    grid->edit_count += sc_bits_has(grid->edited, index);

    uint32_t x = index % grid->def.width + 1, y = index / grid->def.width + 1;
    for (uint32_t size = 1; size <= grid->def.max_agent_size; size++) {
        for (uint32_t down = 0; down < size && down < y; down++) {
            for (uint32_t left = 0; left < size && left < x; left++)
                refresh(grid, size, x - left, y - down);
        }
    }
}

static void save(void *system, sc_writer *writer) {
    const scrap_grid *grid = system;
    SC_WRITE(writer, "edit_count", grid->edit_count);
    uint32_t index = 0;
    for (uint32_t i = 0; i < grid->edit_count; i++, index++) {
        index = sc_bits_next(grid->edited, index, cell_count(grid));
        edit change = {index, grid->cells[index]};
        SC_WRITE(writer, "edits", change);
    }
}

static void revert(scrap_grid *grid, uint32_t from, uint32_t end) {
    while (grid->edit_count && (from = sc_bits_next(grid->edited, from, end)) < end)
        put(grid, from, grid->base[from]);
}

static void restore(void *system, sc_reader *reader) {
    scrap_grid *grid = system;
    uint32_t done = 0;
    for (uint32_t left = sc_read_u32(reader); left > 0; left--) {
        edit change;
        sc_read(reader, &change, sizeof change);
        revert(grid, done, change.index);
        put(grid, change.index, change.value);
        done = change.index + 1;
    }
    revert(grid, done, cell_count(grid));
}

static const sc_system_hooks hooks = {.save = save, .restore = restore};

static scrap_cell cell_of(const scrap_grid *grid, uint32_t index) {
    return (scrap_cell){(int32_t)(index % grid->def.width), (int32_t)(index / grid->def.width)};
}

/* A wall that only borders on the cell does not count. */
static uint16_t scanned(const scrap_grid *grid, uint32_t index) {
    float half = grid->def.cell_size * 0.49f;
    bool walled =
        sc_walls_touch(&grid->walls, scrap_box(half, half), scrap_grid_center(grid, cell_of(grid, index)));
    return (uint16_t)((uint8_t)grid->cells[index] | (walled ? WALLED : 0));
}

static bool own_lines(scrap_sim *sim, sc_lines *lines, uint32_t count, uint32_t length) {
    lines->words = length / 64 + 1;
    lines->bits = sc_own(sim, (size_t)count * lines->words * sizeof *lines->bits);
    return lines->bits != NULL;
}

static bool own_memory(scrap_sim *sim, scrap_grid *grid) {
    uint32_t rows = grid->def.height + 2;
    size_t places = (size_t)grid->stride * rows;
    grid->base = sc_own(sim, cell_count(grid) * sizeof *grid->base);
    grid->cells = sc_own(sim, cell_count(grid) * sizeof *grid->cells);
    grid->edited = sc_own(sim, sc_bits_size(cell_count(grid)));
    grid->searches = sc_own(sim, grid->def.max_searches * sizeof *grid->searches);
    bool owned = grid->base && grid->cells && grid->edited && grid->searches;
    for (uint32_t i = 0; owned && i < grid->def.max_agent_size; i++) {
        sc_layer *layer = &grid->layers[i];
        layer->costs = sc_own(sim, places);
        owned = layer->costs && own_lines(sim, &layer->rows, rows, grid->stride) &&
                own_lines(sim, &layer->columns, grid->stride, rows);
    }
    for (uint32_t i = 0; owned && i < grid->def.max_searches; i++) {
        sc_search *search = &grid->searches[i];
        search->nodes = sc_own(sim, places * sizeof *search->nodes);
        search->heap = sc_own(sim, places * sizeof *search->heap);
        search->seen = sc_own(sim, places * sizeof *search->seen);
        owned = search->nodes && search->heap && search->seen;
    }
    return owned;
}

static scrap_result build(scrap_sim *sim, const scrap_grid_def *def, scrap_grid **made) {
    scrap_grid *grid = sc_own(sim, sizeof *grid);
    if (!grid)
        return SCRAP_ERROR_MEMORY;
    grid->sim = sim;
    grid->def = *def;
    grid->walls = sc_walls_of(def->world, def->wall_mask);
    grid->stride = def->width + 2;
    if (!own_memory(sim, grid))
        return SCRAP_ERROR_MEMORY;
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        grid->cells[i] = def->costs ? def->costs[i] : 1;
        grid->base[i] = grid->cells[i] = def->world ? scanned(grid, i) : grid->cells[i];
        grid->cells_of_cost[cost_of(grid->cells[i])]++;
    }
    for (uint32_t size = 1; size <= def->max_agent_size; size++) {
        for (uint32_t y = 1; y <= def->height; y++) {
            for (uint32_t x = 1; x <= def->width; x++)
                refresh(grid, size, x, y);
        }
    }
    sc_setup_mix(sim, &def->width, offsetof(scrap_grid_def, max_searches) - offsetof(scrap_grid_def, width));
    sc_setup_mix(sim, &def->wall_mask, sizeof def->wall_mask);
    sc_setup_mix(sim, grid->base, cell_count(grid) * sizeof *grid->base);
    SC_TRY(sc_system_add(sim, "grid", &hooks, grid));
    *made = grid;
    return SCRAP_OK;
}

#define REQUIRE_COUNT(sim, def, member, most)                                                                \
    SC_REQUIRE(sim, (def).member >= 1 && (def).member <= (most), #member " is %u; it must be 1 to %d.",      \
               (def).member, most)

scrap_result scrap_grid_create(scrap_sim *sim, const scrap_grid_def *def, scrap_grid **grid) {
    scrap_grid_def own = default_grid;
    SC_CREATE_BEGIN(sim, def, &own, grid);
    REQUIRE_COUNT(sim, own, width, SCRAP_MAX_GRID_SIDE);
    REQUIRE_COUNT(sim, own, height, SCRAP_MAX_GRID_SIDE);
    REQUIRE_COUNT(sim, own, max_agent_size, SC_MAX_AGENT_SIZE);
    REQUIRE_COUNT(sim, own, max_searches, 64);
    SC_REQUIRE(sim, sc_within(own.cell_size, 0.01f, 100), "cell_size must be from 0.01 to 100.");
    SC_REQUIRE(sim, fabsf(own.origin.x) <= 1e5f && fabsf(own.origin.y) <= 1e5f,
               "origin must be finite and within 1e5.");
    SC_REQUIRE(sim, !own.world || scrap_world_sim(own.world) == sim, "world is of another sim.");
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build(sim, &own, grid));
}

static bool holds(const scrap_grid *grid, scrap_cell cell) {
    return grid && (uint32_t)cell.x < grid->def.width && (uint32_t)cell.y < grid->def.height;
}

static uint32_t index_of(const scrap_grid *grid, scrap_cell cell) {
    return (uint32_t)cell.y * grid->def.width + (uint32_t)cell.x;
}

uint32_t scrap_grid_cost(const scrap_grid *grid, scrap_cell cell) {
    return holds(grid, cell) ? cost_of(grid->cells[index_of(grid, cell)]) : SCRAP_GRID_SOLID;
}

scrap_result scrap_grid_set_cost(scrap_grid *grid, scrap_cell cell, uint32_t cost) {
    SC_REQUIRE(NULL, grid, "grid is NULL.");
    SC_REQUIRE(grid->sim, holds(grid, cell), "cell (%d, %d) is off the grid of %u by %u.", cell.x, cell.y,
               grid->def.width, grid->def.height);
    SC_REQUIRE(grid->sim, cost <= UINT8_MAX, "cost is %u; it must be 0 to 255.", cost);
    put(grid, index_of(grid, cell), cost);
    return SCRAP_OK;
}

scrap_result scrap_grid_scan(scrap_grid *grid, scrap_aabb area) {
    SC_REQUIRE(NULL, grid, "grid is NULL.");
    SC_REQUIRE(grid->sim, area.min.x <= area.max.x && area.min.y <= area.max.y,
               "area is NaN, or its min is beyond its max.");
    if (!grid->walls.world)
        return SC_FAIL(grid->sim, SCRAP_ERROR_STATE, "the grid was created with no world.");
    scrap_cell low = scrap_grid_cell_at(grid, area.min), high = scrap_grid_cell_at(grid, area.max), cell;
    for (cell.y = low.y > 0 ? low.y : 0; cell.y <= high.y && cell.y < (int32_t)grid->def.height; cell.y++) {
        for (cell.x = low.x > 0 ? low.x : 0; cell.x <= high.x && holds(grid, cell); cell.x++)
            put(grid, index_of(grid, cell), scanned(grid, index_of(grid, cell)));
    }
    return SCRAP_OK;
}

/* Held to where sums and squares of cells cannot overflow. NaN is far off the grid. */
static int32_t whole_cells(float cells) {
    return (int32_t)floorf(scrap_clamp(cells, -1e8f, 1e8f));
}

scrap_cell scrap_grid_cell_at(const scrap_grid *grid, scrap_vec2 point) {
    if (!grid)
        return (scrap_cell){0, 0};
    point = v2_sub(point, grid->def.origin);
    return (scrap_cell){whole_cells(point.x / grid->def.cell_size),
                        whole_cells(point.y / grid->def.cell_size)};
}

scrap_vec2 scrap_grid_center(const scrap_grid *grid, scrap_cell cell) {
    if (!grid)
        return v2(0, 0);
    return v2_add_scaled(grid->def.origin, v2((float)cell.x + 0.5f, (float)cell.y + 0.5f),
                         grid->def.cell_size);
}

uint32_t scrap_grid_agent_size(const scrap_grid *grid, float radius) {
    return grid ? (uint32_t)ceilf(scrap_clamp(2 * radius / grid->def.cell_size - 1e-4f, 1, 1e8f)) : 0;
}

scrap_result scrap_grid_draw(const scrap_grid *grid, const scrap_draw *draw) {
    SC_REQUIRE(NULL, grid, "grid is NULL.");
    scrap_draw pen;
    SC_TRY(sc_draw_read(grid->sim, draw, &pen));
    if (!(pen.flags & SCRAP_DRAW_AI))
        return SCRAP_OK;
    const scrap_grid_def *def = &grid->def;
    scrap_vec2 extent = v2((float)def->width, (float)def->height);
    sc_draw_box(&pen, (scrap_aabb){def->origin, v2_add_scaled(def->origin, extent, def->cell_size)},
                solid_color);
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        uint32_t cost = cost_of(grid->cells[i]);
        if (cost == 1)
            continue;
        scrap_vec2 at = scrap_grid_center(grid, cell_of(grid, i));
        float half = def->cell_size * (cost ? 0.1f + 0.3f * (float)cost / UINT8_MAX : 0.5f);
        sc_draw_box(&pen, (scrap_aabb){v2_sub(at, v2(half, half)), v2_add(at, v2(half, half))},
                    cost ? dear_color : solid_color);
    }
    return SCRAP_OK;
}
