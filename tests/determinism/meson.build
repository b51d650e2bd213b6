# Programs that print a hash. They need the core alone, so that they build for every platform.
hash_programs = []
foreach name, needs : {'physics': scrapcore_dep, 'systems': scenario_dep}
  hash_programs += executable(name, name + '.c', 'options.c', dependencies: needs, build_by_default: false)
endforeach
alias_target('scene-programs', hash_programs)

foreach game, rules : {
  'hellrot': ['hell_rules', hell_rules_dep],
  'numbrawler': ['numb_rules', numb_rules_dep],
  'sauthvia': ['sauth_rules', sauth_rules_dep],
  'slingshottr': ['sling_rules', sling_rules_dep],
  'spacesmack': ['smack_rules', smack_rules_dep],
}
  bot = executable('bot-' + game, 'bot.c', c_args: '-DRULES=' + rules[0], dependencies: rules[1],
    build_by_default: cmocka.found())
  hash_programs += bot
  if cmocka.found()
    test('soak_' + game, bot, args: '--soak', suite: ['games', game], timeout: 600)
  endif
endforeach

alias_target('hash-programs', hash_programs)
