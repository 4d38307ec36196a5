# Firms, councils and software. The one that acts has aims and troubles; what it acts on has merits and faults.
lists:
  organisation: [company *10, bank *6, firm *3, government *4, council *4, committee *4, school *3, university *3, court *2, board *2, team *3, hospital *2,
                 museum *2, store *2, shop, restaurant *2, airline *2, newspaper *2, publisher *2, journal, studio, club *2, city *2, factory, agency, library,
                 charity, union, startup, ministry, senate, parliament, supermarket, bakery, hotel, lab, network, (consortium)]
  business: [plan *4, proposal *4, loan *5, project *3, product *3, offer *2, law *3, bill *2, contract *2, application *3, report *2, policy *2, design, idea *2,
             request *2, claim, deal, paper *2, book *2, article *2, story, film, show, course, building *2, road, bridge, flight *2, service, drug, brand, order,
             budget, event, rule, scheme, painting, software, menu, (franchise)]
  body_aims: [want to grow *2, need money *3, need the cash, want to save money *3, have no money *2, have spare funds, run out of money *2, lack staff, fear a lawsuit *2,
              fear a backlash, suspect fraud *2, want more customers *2, see an opportunity *2, expect a profit, have changed its mind *2, have new owners,
              face pressure *2, believe in the idea, have other priorities, think the risk was low, "can't afford the cost *2", need more space, have strict rules,
              want to help, distrust the figures, have received complaints *2, hope to win votes, plan to expand, know the risks, have a duty to, disagree]
  body_deeds: [apologize *2, issue a statement *2, hire a lawyer, make a profit *3, lose money *2, go bankrupt *2, change its mind *2, explain why, give no reason *2,
               hold a vote, announce the news *2, review the case, check the facts, consult experts, regret the decision *2, save millions, raise its prices,
               cut its costs, refund everyone, admit the mistake, adjourn, appoint a new head, receive complaints, find a better one, meet again, promise more, pay a fine]
  # Any verb with an object of its own tends to belong to the one that acts, and any passive to what is acted on.
  general_verb: [want *4, need *4, find *3, see *3, have *4, get *2, make *3, take *2, lose *2, miss *2, expect *2, notice *2, detect *2, reach *2, receive *2, lack *2, know, like,
                 use *2, check *2, fear, suspect, remember, forget, understand, choose, prefer, win, earn, hear, learn, follow, meet, finish, start, discover, spot, seek, require,
                 gain, plan, order, request, review, recognize, enjoy, avoid, keep, give, bring, leave, try, believe, ignore, measure, predict, build, create, collect]
  general_object: [a problem *2, a mistake *2, the answer *2, more time *2, help *2, money, a reason, a chance, the goal, the signal, something *2, nothing, everything, a change, the truth,
                   the way, a solution, the danger, more space, a reward, the rules, the news, an error, the result, a new one *2, a better one, the details, motion, support, us]
  general_deed: [<general_verb> <general_object>]
  general_treatment: [<handled>, steal *2, find, lose, approve, reject, publish, print, send, deliver, ship, test, hack, delete, cancel, ban, build, write, make, design, need, order, release,
                      confirm, update, improve, shorten, forget, leave, store, save, recommend, report, expect, complete, install, polish, mark]

frames:
  a doer and its object *6:
    sentence:
      - <opener> <S> <verb.past> <O> <for_or_then> it <why.past> <ending> *6
      - <opener> <S> <verb.past> <O> <for_or_then> it had <why.done> <ending> *2
      - <S> <verb.s> <O> <for_or_then> it <why.s> <ending> *2
      - <S> <verb.past> <O> <for_or_then> it <could> <why> <ending>
    could: [could *2, couldn't, would, might, had to, didn't]
    verbs: [take *2, use *2, check, move, change, keep, drop, find, get, choose, leave, return, open, close, hold, stop, follow, replace, remove, test, make, send, bring, examine, pick, read]
    subject: {nouns: [<organisation>, robot *6, computer *3, program *3, model *3, machine *3, system *2, agent *2, camera, app, drone, (automaton)], why: [<general_deed>]}
    object: {nouns: [<business>, <item>, <load>, file *3, picture *2, account *2, sample *2, message *2], why: [be <general_treatment.done> *3, get <general_treatment.done>]}
  a body decides *7:
    sentence: [<story>]
    passives: [approve *6, reject *6, cancel *3, accept *3, refuse *2, drop *2, pass *2, ban *2, publish *2, fund *2, sell *2, buy *2, close *2, change *2, launch *2,
               withdraw, recall, delay, debate, review, sign, deny, keep, abandon, print, release, revise, block, inspect, support, postpone, grant]
    verbs: [turn down *2, vote for, vote against, invest in, send back, pull out of, give up on, "won't fund", "don't approve"]
    subject:
      nouns: [<organisation>]
      quality: [cautious *3, desperate *2, generous *2, rich, worried *2, confident, optimistic, impressed *2, busy, strict]
      state: [losing money *4, short of cash *3, in debt *2, under pressure *2, expanding *2, bankrupt, about to close, not convinced *2, cutting costs *2, struggling *2, understaffed]
      why: [<body_aims>]
      does: [<body_deeds>]
      done_to: [sue *2, thank, fine, blame, boycott]
      owned: [budget was cut *2, members objected *2, profits had fallen *2, lawyers advised so, customers complained *2, staff were on strike, director insisted, funds ran out]
    object:
      nouns: [<business>]
      quality: [expensive *6, risky *5, unpopular *3, popular *3, costly *2, promising *3, dangerous *2, unfair *2, good *2, excellent *2, vague *2, weak, cheap, original,
                controversial *2, unsafe *2, important, sound, boring, reasonable, useful, small, old]
      state: [incomplete *3, flawed *2, well written *3, illegal *2, outdated *2, over budget *2, full of errors *2, defective *2, badly designed, out of date, well researched, secured, a bad idea]
      why: [cost too much *4, contain errors *3, meet the requirements *3, lack detail *2, make sense *2, sell badly *2, sell well *2, break the rules *2, have expired *2,
            have a flaw *2, look promising *2, offer good value, attract visitors, harm the environment, create jobs, "don't work *2", have no future, benefit everyone, arrive late]
      does: [become law *2, fail *3, succeed *2, take effect *2, become a hit *2, go ahead *2, sell out *2, fall through, prove popular *2, turn out well, flop, expire, come into force, work, disappear]
      done_to: [rewrite *2, revise *2, resubmit, shorten, improve, amend, scrap, confirm, copy]
      owned: [cost was too high *3, terms were unfair *2, wording was unclear *2, sales were poor, benefits were clear, risks were low, author was unknown]
  one body against another *2:
    sentence: [<story>]
    passives: [sue *5, fine *3, investigate *2, accuse *2, warn *2, criticize *2, punish, ban, drop, blame, inspect, report]
    subject:
      nouns: [<organisation>]
      quality: [angry *2, suspicious *2, concerned, unhappy *2]
      state: [owed money *2, cheated, protecting consumers, enforcing the law]
      why: [suspect fraud *3, want compensation *3, have found evidence *2, have received complaints *2, have not been paid *2, want justice, have lost money, feel cheated]
      does: [win the case *3, demand an apology *2, issue a warning *2, collect the money, present evidence, drop the case]
    object:
      nouns: [<organisation>, supplier *4, contractor *3, manufacturer *2]
      quality: [careless *2, dishonest *2, corrupt *2, negligent *2, guilty]
      state: [polluting the river *2, breaking the law *3, cheating, at fault *2, hiding profits]
      why: [have broken the law *4, have lied *3, break the contract *2, copy the design *2, refuse to pay *2, pollute the river, mislead customers *2, violate the rules *2, leak data, fail to deliver]
      does: [deny everything *3, appeal *3, apologize *2, pay up *2, shut down *2, plead guilty, go bankrupt]
  one body outdoes another *2:
    sentence: [<story>]
    passives: [beat *4, defeat *2, buy *4, acquire *3, take over *2, rescue, overtake, outsell]
    subject:
      nouns: [<organisation>, team *10]
      quality: [strong *3, rich *3, ambitious *2, successful]
      state: [better *3, stronger *2, better prepared *2, expanding *2, in good form]
      why: [play better *3, want to expand *3, have more money *2, have better players *2, train harder, need the technology, want a bigger market]
      does: [celebrate *3, win the cup *2, double in size *2, become the leader]
    object:
      nouns: [<organisation>, rival *6, startup *5, competitor *4]
      quality: [weak *3, cheap *2, small *2, promising]
      state: [failing *3, struggling *3, for sale *2, unprepared *2, bankrupt *2, worse]
      why: [play badly *3, have useful patents *2, make mistakes *2, have no defence, have run out of money *2, have lost its captain]
      does: [cease to exist *2, drop out *2, change its name *2, lose heart]
  software acts *4:
    sentence: [<story>]
    passives: [reject *4, process *3, delete *2, block *3, flag *2, load *2, skip *2, parse *2, translate *2, classify *2, read *2, save, compress, scan, drop, accept, ignore,
               misread, predict, encode, sort, index, copy, open, run, quarantine, download, label]
    verbs: ["can't parse *2", "can't open *2", "can't process *2", "don't understand *2", fail on, crash on, attend to *2, focus on, learn from, choke on]
    subject:
      nouns: [server *5, model *8, program *5, computer *4, system *3, app *3, algorithm *3, compiler *2, browser *2, filter *2, network *2, software *2, script, transformer *2,
              parser, database, firewall, chatbot, encoder, antivirus, laptop, phone, (debugger)]
      quality: [slow *2, busy *3, old *2, buggy *2, powerful *2, accurate *2, strict, smart]
      state: [overloaded *4, out of memory *3, misconfigured *2, well trained *3, badly trained *2, offline *2, outdated *2, programmed to, updating, down]
      why: [have a bug *4, run out of memory *3, lack training data *2, have been trained well *2, need an update *2, detect a threat *2, use attention *2, have a fast processor,
            have no connection, have learned the pattern *2, "don't have permission", expect a number, need more context]
      does: [crash *6, freeze *3, restart *2, throw an error *3, time out *2, finish *2, slow down *2, print a warning *2, log the result, hang, return an answer, improve, send an alert]
      done_to: [restart *3, retrain *2, debug *2, reboot *2, patch]
      owned: [memory was full *2, rules were strict, weights were wrong, cache was stale, training was poor]
    object:
      nouns: [file *8, request *5, sentence *5, email *4, data *4, image *3, message *3, input *3, word *3, document *2, password *2, code *2, query, text *2, attachment, video,
              packet, page, token, record, (payload)]
      quality: [large *4, long *4, big *2, ambiguous *3, suspicious *3, noisy *2, blurry *2, short *2, complex *2, relevant *2, important *2, rare, simple, clear]
      state: [corrupted *5, malformed *4, invalid *4, encrypted *2, spam *2, empty *2, infected *2, incomplete *2, missing, misspelled, a duplicate, in French, badly formatted]
      why: [contain a virus *4, contain errors *3, have a typo *3, have the wrong format *3, look like spam *2, exceed the limit *2, lack a header, come from a stranger, carry the meaning, have expired]
      does: [disappear *2, get lost *2, end up in the trash, become unreadable *2, go missing *2, shrink, come out garbled]
      done_to: [resend *3, rewrite *2, shorten *2, recover *2, correct, retype]
      owned: [format was wrong *2, size was too large *2, sender was unknown, meaning was unclear *2, header was missing]
