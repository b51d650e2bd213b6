core_sources += files(
  'hands.c',
  'hands_hold.c',
  'hands_move.c',
  'hands_smack.c',
  'rig.c',
)
