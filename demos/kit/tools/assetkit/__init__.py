"""Drawing and synthesis helpers shared by the programs that generate the games' assets."""
