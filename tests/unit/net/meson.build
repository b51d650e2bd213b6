net_party = declare_dependency(
  link_with: static_library('net_party', 'circle.c', 'party.c', 'tap.c', 'yard.c', dependencies: test_support),
  include_directories: include_directories('.'),
  dependencies: test_support,
)

foreach suite : ['bad_packets', 'bit_stream', 'link', 'prediction', 'replication', 'rollback', 'rollback_faults',
    'rollback_succession', 'session']
  test(suite, executable('test_net_' + suite, 'test_' + suite + '.c', dependencies: net_party),
    suite: ['unit', 'net'], timeout: 300)
endforeach

if scrapcore_enet_dep.found()
  program = executable('test_net_enet', 'test_enet.c', c_args: '-D_POSIX_C_SOURCE=200809L',
    dependencies: [net_party, scrapcore_enet_dep])
  test('enet', program, suite: ['unit', 'net'], timeout: 300)
endif
