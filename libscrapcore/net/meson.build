core_sources += files(
  'bit_stream.c',
  'caller.c',
  'channel.c',
  'inbox.c',
  'input_log.c',
  'link.c',
  'lobby.c',
  'packet.c',
  'stream.c',
)
