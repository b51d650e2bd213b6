"""How long the array behind a pointer is, where a prototype or a struct does not show it.

An array needs no entry if a parameter named capacity, count or size follows it, or if the member `things`
has a `thing_count` or a `things_size` beside it.
"""

ROPE_LINKS = "((const scrap_rope_def *)latest_def())->link_count"

# A C expression of the other parameters.
PARAMETERS = {
    "scrap_chain_create.shapes": "closed || count == 0 ? count : count - 1",
    "scrap_playlist_advance.lengths": "playlist ? playlist->track_count : 0",
    "scrap_ranks_solve.throws": "count",
    "scrap_rope_create.links": ROPE_LINKS,
    "scrap_rope_create.tethers": f"(uint64_t){ROPE_LINKS} + 1",
    "scrap_string_format.values": "value_count",
}

# A C expression of the struct `v`.
MEMBERS = {
    "scrap_draft_def.weights": "v->weight_count",
    "scrap_fsm_table.states": "v->count",
    "scrap_grid_def.costs": "(uint64_t)v->width * v->height",
    "scrap_mesh_def.indices": "(uint64_t)v->triangle_count * 3",
    "scrap_mesh_def.vertices": "v->vertex_count",
    "scrap_rollback_def.gone_input": "v->input_size",
    "scrap_spline_def.points3": "v->point_count",
    "scrap_string_table_def.cells": "v->row_count * ((uint64_t)v->language_count + 1)",
}

# Rows whose size no scrap_default_ function sets.
ROW_SIZES = {("scrap_fsm_table", "scrap_fsm_state"): "state_size"}

# Pointers that stay NULL unless the struct's sample sets them, and never point elsewhere.
SAMPLE_ONLY = {
    "scrap_file_def.path",
    "scrap_file_def.text",
    "scrap_link_def.inner",
    "scrap_net_kind_def.items",
    "scrap_net_kind_def.pool",
    "scrap_spline_def.points",
    "scrap_spline_def.points3",
    "scrap_state_def.fields",
}

# Memory that the library keeps using, as a C expression.
LASTING = {"scrap_net_kind_def.items": "spare_block((uint64_t)v->item_size * v->item_count)"}

# Structs that describe memory, and so are used as their sample or the library left them.
NEVER_CHANGED = {"scrap_bit_reader", "scrap_bit_writer", "scrap_snapshot"}

# Plural names of one thing.
SINGLE = {"seconds", "status", "stats", "senses"}

# Passed back to callbacks, and never read.
USER_POINTERS = r"user|data|\w+_user"
