# Inflections. <act.past> changes the first word of <act> by the first pattern that matches all of it.
forms:
  s:
    {have: has, be: is, "don't": "doesn't", "(can't|won't|might)": '\1',
      '(.*(?:s|x|z|ch|sh|o))': '\1es', '(.*[^aeiou])y': '\1ies', '(.*)': '\1s'}
  ing:
    {be: being, die: dying, untie: untying, lie: lying, tie: tying, 
     '(outru|contro|forge|submi|begi|unplu|debu|repo|unwra|prefe|progra)([nltgprm])': '\1\2\2ing', '(.*[^e])e': '\1ing',
     '([^aeiou]*[aeiou])([bdgmnprt])': '\1\2\2ing', '(.*)': '\1ing'}
  past:
    {be: was, bear: bore, beat: beat, bend: bent, bite: bit, blow: blew, break: broke, bring: brought, build: built,
     burst: burst, buy: bought, catch: caught, choose: chose, cling: clung, come: came, cost: cost, creep: crept,
     cut: cut, dig: dug, do: did, draw: drew, drink: drank, drive: drove, eat: ate, fall: fell, feed: fed,
     feel: felt, fight: fought, find: found, fit: fit, flee: fled, fly: flew, freeze: froze, get: got, give: gave,
     go: went, grind: ground, grow: grew, hang: hung, have: had, hear: heard, hide: hid, hit: hit, hold: held,
     hurt: hurt, keep: kept, know: knew, lay: laid, leave: left, let: let, lie: lay, light: lit, lose: lost,
     make: made, outgrow: outgrew, outrun: outran, overcome: overcame, overtake: overtook, pay: paid, put: put,
     read: read, ride: rode, run: ran, see: saw, sell: sold, send: sent, set: set, shake: shook, shine: shone,
     shoot: shot, shut: shut, sink: sank, sit: sat, sleep: slept, slide: slid, speed: sped, spin: spun,
     split: split, spread: spread, stand: stood, steal: stole, stick: stuck, sting: stung, stink: stank,
     strike: struck, sweep: swept, swim: swam, take: took, tear: tore, throw: threw, understand: understood,
     undo: undid, wake: woke, wear: wore, win: won, withstand: withstood, write: wrote,
     become: became, begin: began, forget: forgot, forgive: forgave, ring: rang, sing: sang, shrink: shrank, rewrite: rewrote, withdraw: withdrew, spring: sprang,
     lead: led, lend: lent, meet: met, mean: meant, say: said, speak: spoke, spend: spent, swing: swung, teach: taught, tell: told, think: thought,
     rebuild: rebuilt, resend: resent, mislead: misled, misread: misread, outsell: outsold, forecast: forecast, overfit: overfit, quit: quit, shed: shed, panic: panicked,
     '(admi|submi|resubmi|unplu|debu|repo|unwra|progra|reprogra|expe|kidna)([tgpml])': '\1\2\2ed',
     "don't": "didn't", "can't": "couldn't", "won't": "wouldn't", might: might,
     control: controlled, outwit: outwitted, prefer: preferred, repay: repaid, rise: rose, spit: spat, '(.*)e': '\1ed',
     '(.*[^aeiou])y': '\1ied', '([^aeiou]*[aeiou])([bdgmnprt])': '\1\2\2ed', '(.*)': '\1ed'}
  done:
    {be: been, bear: borne, beat: beaten, bend: bent, bite: bitten, blow: blown, break: broken, bring: brought,
     build: built, burst: burst, buy: bought, catch: caught, choose: chosen, cling: clung, come: come, cost: cost,
     creep: crept, cut: cut, dig: dug, do: done, draw: drawn, drink: drunk, drive: driven, eat: eaten, fall: fallen,
     feed: fed, feel: felt, fight: fought, find: found, fit: fit, flee: fled, fly: flown, freeze: frozen, get: got,
     give: given, go: gone, grind: ground, grow: grown, hang: hung, have: had, hear: heard, hide: hidden, hit: hit,
     hold: held, hurt: hurt, keep: kept, know: known, lay: laid, leave: left, let: let, lie: lain, light: lit,
     lose: lost, make: made, outgrow: outgrown, outrun: outrun, overcome: overcome, overtake: overtaken, pay: paid,
     put: put, read: read, ride: ridden, run: run, see: seen, sell: sold, send: sent, set: set, shake: shaken,
     shine: shone, shoot: shot, shut: shut, sink: sunk, sit: sat, sleep: slept, slide: slid, speed: sped,
     spin: spun, split: split, spread: spread, stand: stood, steal: stolen, stick: stuck, sting: stung,
     stink: stunk, strike: struck, sweep: swept, swim: swum, take: taken, tear: torn, throw: thrown,
     understand: understood, undo: undone, wake: woken, wear: worn, win: won, withstand: withstood, write: written,
     become: become, begin: begun, forget: forgotten, forgive: forgiven, ring: rung, sing: sung, shrink: shrunk, rewrite: rewritten, withdraw: withdrawn, spring: sprung,
     lead: led, lend: lent, meet: met, mean: meant, say: said, speak: spoken, spend: spent, swing: swung, teach: taught, tell: told, think: thought,
     rebuild: rebuilt, resend: resent, mislead: misled, misread: misread, outsell: outsold, forecast: forecast, overfit: overfit, quit: quit, shed: shed, panic: panicked,
     '(admi|submi|resubmi|unplu|debu|repo|unwra|progra|reprogra|expe|kidna)([tgpml])': '\1\2\2ed',
     control: controlled, outwit: outwitted, prefer: preferred, repay: repaid, rise: risen, spit: spat,
     '(.*)e': '\1ed', '(.*[^aeiou])y': '\1ied', '([^aeiou]*[aeiou])([bdgmnprt])': '\1\2\2ed', '(.*)': '\1ed'}
  plural:
    {'(.* )?(sheep|deer|moose|fish|goldfish|bison|reindeer|salmon|trout|aircraft|grass|bread|toast|dough|chalk|homework|research|evidence|data|music|series)': '\1\2',
     '(.* )?mouse': '\1mice', '(.* )?goose': '\1geese', '(.* )?child': '\1children', '(.* )?ox': '\1oxen',
     '(.* )?(\S*(?:wol|shel|lea|loa|cal|scar|kni))fe?': '\1\2ves', '(.* )?(\S*(?:s|x|z|ch|sh|ato))': '\1\2es',
     '(.* )?(\S*[^aeiou])y': '\1\2ies', '(.* )?(\S+)': '\1\2s'}
  # For "John / Mary / the students" in frames/people.yaml. A noun without slashes is the same for he and she.
  he: {'(.*) / .* / .*': '\1', '(.*)': 'the \1'}
  she: {'.* / (.*) / .*': '\1', '(.*)': 'the \1'}
  they:
    {'.* / .* / (.*)': '\1', child: the children, thief: the thieves, '(.*)man': 'the \1men', '(.*(?:s|ch))': 'the \1es',
     '(.*[^aeiou])y': 'the \1ies', '(.*)': 'the \1s'}
