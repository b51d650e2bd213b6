# Programs that print a hash. They need the core alone, so that they build for every platform.
hash_programs = [executable('physics', 'physics.c', dependencies: scrapcore_dep, build_by_default: false)]

foreach game, rules : {
  'numbrawler': ['numb_rules', numb_rules_dep],
  'slingshottr': ['sling_rules', sling_rules_dep],
}
  bot = executable('bot-' + game, 'bot.c', c_args: '-DRULES=' + rules[0], dependencies: rules[1],
    build_by_default: cmocka.found())
  hash_programs += bot
  if cmocka.found()
    test('soak_' + game, bot, args: '--soak', suite: ['games', game], timeout: 600)
  endif
endforeach

alias_target('hash-programs', hash_programs)
