# Things that many product files describe. The wording is model-written.
#
#   pattern     Matches the whole of a header that is this thing, in lower-case words and without its unit.
#   kindred     Is found in a header that is akin to it. Such a column gets its names and direction, but not its wording.
#   text        It is a choice, a set or a flag, and not a number.
#   dimension   The kind of unit that it is in, if the column names one. With `strict`, the column has to.
#   positive    0 is never a real value. With `zero`, it always is.
#   floor       It is a least figure, so "8+" is 8.
#   usual       The unit that it is taken to be in when the file names none, if the median lies between the two figures.
#   heard       The same for units that players may type, and that replies don't state.
#   graded_from The median from which its adjectives apply: a small camera isn't one with a small screen.
#   value_names Further names of its values.
#   wording     Fields of an attribute in schema.yaml. So are the rest.

- pattern: price
  positive: true
  better: lower
  importance: 3
  names: [price, priced, cost, costs, budget, spend, stretch, afford, price range]
  less: [cheap, cheaper, cheapest, budget, affordable, more affordable, inexpensive, low cost]
  more: [expensive, more expensive, most expensive, pricey, pricier, steep, dear, premium, high-end]
  wording: {phrase: 'costs {}', wanted: 'a price of {}', wanted_low: something cheap, wanted_high: something premium,
    lower: is cheaper, higher: costs more, ask_technical: 'What is your budget?', ask_use: 'How much would you like to spend?',
    explanation: The price is what you pay for it.}
- pattern: brand
  text: true
  importance: 1
  names: [brand, manufacturer, maker, make]
  wording: {phrase: 'is from {}', wanted: 'something from {}', explanation: The brand is the name that it is sold under.}
- {kindred: '\b(max|maximum|load|rider|user|package|shipping)\b.*weight|weight (capacity|limit|recommendation)', dimension: mass, importance: 1}
- pattern: '((net|mobile|phone|curb|kerb) )?(weight|mass|gewicht|poids|peso)'
  kindred: '\bweight\b'
  dimension: mass
  positive: true
  heard: [[kg, 0.5, 2.5], [g, 80, 600]]
  better: lower
  importance: 3
  label: weight
  names: [weight, weigh, weighs]
  less: [light, lighter, lightest, lightweight, portable]
  more: [heavy, heavier, heaviest]
  wording: {phrase: 'weighs {}', wanted_low: something light, wanted_high: something heavy, lower: is lighter,
    higher: is heavier, ask_use: 'Does it need to be light?', explanation: Weight is how heavy it is.}
- {pattern: 'expandable storage', dimension: data, better: higher, importance: 1, names: [memory card, sd card, micro sd, card slot],
   wording: {phrase: 'takes a memory card of up to {}'}}
- {pattern: 'graphics memory', kindred: '\b(graphics?|gpu|video|vram|card|expandable)\b', dimension: data, strict: true, better: higher, importance: 1}
- pattern: 'ram( (size|capacity|memory( installed)?( size)?))?|memory( size)?|arbeitsspeicher'
  dimension: data
  positive: true
  usual: [GB, 1, 48]
  better: higher
  importance: 3
  label: RAM
  names: [ram, memory]
  wording: {phrase: 'has {} of RAM', wanted: '{} of RAM', wanted_high: plenty of RAM, higher: has more RAM, lower: has less RAM,
    ask_technical: 'How much RAM do you need?'}
- pattern: '(internal )?(storage|rom)( (size|capacity))?|int(ernal)? memory'
  kindred: '\b(storage|disk|hard drive|ssd|hdd)\b(?! (type|speed))'
  dimension: data
  usual: [GB, 32, 2048]
  better: higher
  importance: 3
  label: storage
  names: [storage, disk space]
  wording: {phrase: 'has {} of storage', wanted: '{} of storage', wanted_high: plenty of storage, higher: has more storage,
    lower: has less storage, ask_technical: 'How much storage do you need?',
    explanation: 'Storage is the room that it has for apps, photos and files.'}
- pattern: '(standing )?(screen|display) ?((display )?size|diagonal)?|inches'
  dimension: length
  positive: true
  usual: [inch, 1, 20]
  heard: [[inch, 20, 70]]
  importance: 3
  label: screen size
  names: [screen, display, screen size, size]
  graded_from: 4
  more: [big, bigger, large, larger, big screen, bigger screen]
  less: [small, smaller, compact, small screen]
  wording: {phrase: 'has a {} screen', wanted: 'a screen of {}', wanted_high: a big screen, wanted_low: a small screen,
    higher: has a bigger screen, lower: has a smaller screen, explanation: Screen size is measured from corner to corner.}
- {pattern: size, positive: true, heard: [[inch, 11, 70]], importance: 3, more: [big, bigger, large, larger], less: [small, smaller],
   wording: {higher: is bigger, lower: is smaller}}
- {pattern: '(screen |display )?refresh( rate)?', dimension: frequency, positive: true, usual: [Hz, 50, 500], better: higher,
   label: refresh rate, names: [refresh rate], more: [smooth]}
- {kindred: '\bbrightness\b', positive: true, better: higher, names: [brightness], more: [bright, brighter], less: [dim]}
- pattern: 'accel(eration)?|0 (to )?(60|100)( mph| km h| kph)?'
  dimension: time
  positive: true
  heard: [[s, 2, 20]]
  better: lower
  label: acceleration time
  names: [acceleration, accelerate, 0-60, 0-100]
  less: [quick, quicker, sporty]
  wording: {lower: accelerates faster, higher: accelerates more slowly, wanted_low: quick acceleration,
    explanation: 'Acceleration time is how long it takes to reach a set speed from rest, so less is quicker.'}
- {kindred: '\b(co2|emissions?)\b', zero: true, better: lower}
- {kindred: '\bnoise( level)?$', positive: true, better: lower, less: [quiet, silent], more: [noisy, loud]}
- {kindred: '\b(energy|power|electricity)\b.*consumption', positive: true, better: lower, names: [electricity, energy use, running cost]}
- {kindred: '\b(charg(e|ing) time|latency|response time|consumption)', positive: true, better: lower}
- {kindred: '\b(luggage|boot|trunk|cargo)\b', better: higher, names: [boot, trunk, luggage, cargo]}
- {pattern: 'charging( power| speed)?|fast charg(e|ing)', positive: true, better: higher, names: [charging, charger, charging speed],
   more: [fast charging, quick charging, charges fast], wording: {wanted_high: fast charging, higher: charges faster, lower: charges more slowly}}
- pattern: 'battery( (capacity|power|size|pack))?'
  dimension: charge
  positive: true
  usual: [mAh, 1000, 20000]
  better: higher
  importance: 3
  label: battery capacity
  names: [battery, battery life]
  more: [long battery life, big battery, good battery, long lasting]
  wording: {phrase: 'has a {} battery', wanted: 'a battery of {}', wanted_high: a big battery, higher: has a bigger battery,
    lower: has a smaller battery, explanation: 'Battery capacity is how much charge it holds, and more usually lasts longer.'}
- {pattern: 'min(imum)? age|ages?|recommended age|age rating', floor: true, positive: true, usual: [year, 3, 18], better: lower,
   label: minimum age, importance: 3, names: [age, aged, old, year old, years old, minimum age], less: [young, younger, for kids, for children],
   wording: {phrase: 'has a minimum age of {}', wanted_low: something for young children, lower: suits younger players,
     higher: is for older players, ask_use: 'How old is the youngest player?', explanation: The minimum age is the youngest that its maker recommends it for.}}
- pattern: '(min |max )?players?( count)?'
  positive: true
  covers: true
  importance: 3
  names: [players, player, people, person, persons, of us, friends, player count]
  more: [big group, large group]
  wording: {phrase: 'is for {} players', wanted: 'room for {} players', wanted_high: room for a big group, higher: is for more players,
    lower: is for fewer players, ask_technical: 'How many players will there be?', ask_use: 'How many of you will be playing?',
    explanation: The number of players is how many people can take part in one game.}
- pattern: '(min |max )?(play(ing)? time|game length)|(min|max) playtime'
  dimension: time
  positive: true
  usual: [minute, 15, 240]
  importance: 3
  label: playing time
  names: [play time, playing time, takes, take, lasts, length, duration, how long]
  less: [short, quick]
  more: [long]
  wording: {wanted_low: something short, wanted_high: something long, lower: is shorter, higher: is longer,
    explanation: Playing time is how long one game or one charge usually lasts.}
- pattern: 'battery life|playtime|playback( time)?|run ?time'
  kindred: '\b(battery(?! (cells?|type))|akku)\b'
  positive: true
  better: higher
  importance: 3
  names: [battery, battery life, playtime, how many hours]
  more: [long battery life, good battery, long lasting]
  wording: {wanted_high: long battery life, higher: lasts longer, lower: needs charging sooner,
    explanation: Battery life is how long it runs on one charge.}
- {pattern: 'complexity( average| rating)?', positive: true, label: complexity, names: [complexity, difficulty, weight],
   less: [easy, simple, light, easy to learn, beginner], more: [complex, heavy, hard, complicated, deep],
   wording: {wanted_low: something easy to learn, wanted_high: something complex, lower: is simpler, higher: is more complex,
     explanation: 'Complexity, which players also call weight, is a score for how hard a game is to learn and play well.'}}
- {pattern: '(front|selfie) camera', dimension: other, better: higher, names: [selfie, selfies, selfie camera], wording: {phrase: 'has a {} front camera'}}
- {pattern: '((main|rear|back|primary) )?camera', kindred: '\b(mega ?)?pixels\b|\bcamera\b', dimension: other, better: higher, importance: 3,
   names: [camera, megapixels], more: [good camera, good photos, photos, photography],
   wording: {wanted_high: a camera with plenty of megapixels, higher: has more megapixels, lower: has fewer megapixels}}
- {kindred: '\b(zoom|lens|focal length) wide|wide (angle|end)', positive: true, better: lower, heard: [[mm, 10, 60]],
   names: [wide angle, wide angle lens, wide end], less: [wide, wider, widest]}
- {kindred: '\b(zoom|lens) tele', positive: true, better: higher, heard: [[mm, 50, 2000]], names: [telephoto]}
- {kindred: '\bfocal length\b', positive: true, covers: true, heard: [[mm, 10, 2000]], names: [focal length, lens], less: [wide, wider, wide angle], more: [telephoto]}
- {kindred: '\b(frequency response|response$|iso|temperature range)\b', covers: true}
- {kindred: '\bzoom\b', better: higher, names: [zoom]}
- pattern: '((max|maximum|engine) )?(horse ?power|power|hp|bhp)'
  dimension: power
  positive: true
  better: higher
  importance: 3
  label: power
  names: [power, horsepower]
  more: [powerful, more powerful]
  wording: {wanted_high: plenty of power, higher: is more powerful, lower: is less powerful,
    explanation: 'Power is how hard it can work, which in a car means quicker acceleration.'}
- {pattern: '(top|max) speed', positive: true, better: higher, names: [speed], more: [fast, faster, fastest], less: [slow],
   wording: {higher: is faster, lower: is slower, explanation: Top speed is the fastest that it can go.}}
- {pattern: '(processor|cpu|clock) speed', positive: true, better: higher, names: [clock speed], more: [fast processor, fast]}
- pattern: '(driving |electric )?range'
  dimension: length
  positive: true
  better: higher
  importance: 3
  names: [on a charge, how far, goes furthest]
  more: [long range, far, further, furthest, farthest]
  wording: {wanted_high: a long range, higher: goes further, lower: has a shorter range,
    explanation: Range is how far it goes or reaches before it needs charging or filling.}
- {pattern: '(energy |fuel )?(efficiency|economy|consumption)', dimension: consumption, strict: true, positive: true,
   better: lower, label: consumption, names: [efficiency], less: [efficient, economical], more: [thirsty],
   wording: {lower: is more efficient, higher: is less efficient, wanted_low: something efficient}}
- pattern: 'mil(e)?age|fuel (economy|efficiency)|mpg'
  dimension: economy
  strict: true
  kindred: '\bmpg\b|fuel economy'
  positive: true
  better: higher
  importance: 3
  label: fuel economy
  names: [mileage, fuel economy, fuel efficiency, economy, mpg, gas mileage, on gas, on fuel]
  more: [economical, efficient, fuel efficient, good mileage, good on fuel, good on gas]
  less: [thirsty]
  wording: {wanted_high: good fuel economy, higher: uses less fuel, lower: uses more fuel,
    explanation: 'Fuel economy is how far it goes on a given amount of fuel, so more is cheaper to run.'}
- {kindred: 'fuel economy', positive: true, better: higher, heard: [[mpg, 10, 60]], names: [mpg, fuel economy, mileage, gas mileage, on gas, on fuel],
   more: [economical, fuel efficient, good mileage, good on gas], less: [thirsty]}
- {kindred: '\befficiency\b', positive: true, names: [efficiency]}
- {pattern: '(kms?|kilometers|kilometres|miles|distance) driven|odometer|mileage', dimension: length, zero: true, better: lower,
   label: distance driven, names: [mileage, driven, odometer, on the clock], less: [low mileage],
   wording: {phrase: 'has been driven {}', wanted_low: low mileage, lower: has been driven less, higher: has been driven more,
     explanation: The distance driven is how far it has gone since it was new.}}
- {pattern: 'seats|seating( capacity)?|passengers', positive: true, better: higher, label: seats, names: [seats, seater, people, passengers],
   more: [roomy, spacious], wording: {phrase: 'has {} seats', wanted: '{} seats', wanted_high: plenty of seats, higher: has more seats, lower: has fewer seats}}
- {pattern: 'engine( (size|capacity|displacement))?|displacement', positive: true, label: engine size, names: [engine],
   heard: [[L, 0.6, 8], [cc, 600, 8000]], less: [small engine, smaller engine], more: [big engine, bigger engine],
   wording: {higher: has a bigger engine, lower: has a smaller engine, explanation: 'Engine size is the volume of its cylinders, and a bigger engine tends to be stronger and thirstier.'}}
- {pattern: 'speakers?( (power|output))?|sound output', dimension: power, strict: true, better: higher, label: speaker power,
   names: [speakers, sound], more: [loud, good sound]}
- {kindred: '\btorque\b', positive: true, better: higher}
- {pattern: '(total |net )?(capacity|volume)( total| net)?', positive: true, label: capacity, importance: 3, names: [capacity, volume, holds, size],
   more: [big, large, roomy, spacious], less: [small, compact],
   wording: {higher: holds more, lower: holds less, wanted_high: something roomy, wanted_low: something small, explanation: Capacity is how much it holds.}}
- {kindred: '\bwater', better: higher, names: [water resistance, water, in water], more: [waterproof, swim, swimming]}
- {pattern: 'warranty|guarantee', better: higher, importance: 1, names: [warranty, guarantee],
   wording: {higher: has a longer warranty, lower: has a shorter warranty, explanation: The warranty is how long faults are put right for free.}}
- pattern: '((avg|average|user|customer|star) )?(rating|stars|score)( average| avg| value)?'
  kindred: '\b(rating|stars|score)\b'
  positive: true
  better: higher
  label: rating
  names: [rating, rated, stars, reviews, score, buyers, customers, reviewers]
  more: [well rated, top rated, highly rated, good reviews]
  wording: {phrase: 'is rated {}', wanted_high: a high rating, higher: is rated higher, lower: is rated lower,
    explanation: 'The rating is the score that reviewers gave it, and higher is better.'}
- pattern: '((model|release|launch|launched|manufacture) )?year( (published|released|of manufacture))?'
  positive: true
  better: higher
  label: year
  names: [year]
  more: [newer, newest, recent, latest]
  less: [older, oldest]
  wording: {phrase: 'is from {}', wanted: 'a year of {}', wanted_high: something recent, higher: is newer, lower: is older,
    explanation: The year is when it was made or first sold.}
- {pattern: vintage, positive: true, names: [year], more: [younger, recent], less: [older, aged], wording: {phrase: 'is from {}'}}
- {kindred: '\balcohol|\babv\b', zero: true, heard: [['%', 3, 60]], names: [alcohol, abv], more: [strong]}
- {kindred: '\bthickness\b', dimension: length, positive: true, better: lower, less: [thin, thinner, slim], more: [thick, thicker]}
- {kindred: '\bdrop\b', zero: true, names: [drop, heel drop]}
- {kindred: '\btravel\b', zero: true, heard: [[mm, 40, 250]]}
- {kindred: '\b(reach|stack|wheelbase|tube length)\b', positive: true, heard: [[mm, 150, 3500]], importance: 1}
- {kindred: '\b(offset|temperature|sugar|fat|salt)\b', zero: true}
- {pattern: 'width', positive: true, importance: 1, names: [wide], more: [wider], less: [narrow], wording: {higher: is wider, lower: is narrower,
   explanation: Width is its size from side to side.}}
- {pattern: 'height', positive: true, importance: 1, names: [tall, high], more: [taller], wording: {higher: is taller, lower: is lower,
   explanation: Height is its size from top to bottom.}}
- {pattern: 'length', positive: true, importance: 1, names: [long], more: [longer], less: [short], wording: {higher: is longer, lower: is shorter,
   explanation: Length is its size from end to end.}}
- {pattern: 'depth', positive: true, importance: 1, names: [deep], more: [deeper], less: [shallow], wording: {higher: is deeper, lower: is shallower,
   explanation: Depth is its size from front to back.}}

- {pattern: 'kind|type( name)?|(sub ?)?categor(y|ies)|(vehicle )?style|body( type| style)?|form factor|(vehicle )?class|breadcrumbs?', text: true, importance: 3, names: [type, kind],
   wording: {phrase: 'is listed under {}', phrase_no: "isn't listed under {}", wanted: 'something listed under {}'}}
- {pattern: '(target )?gender|sex|department', text: true, importance: 3, label: gender, wording: {phrase: 'is listed as {}', phrase_no: "isn't listed as {}", wanted: 'something listed as {}'}}
- {pattern: 'surface|terrain', text: true, importance: 3, wording: {phrase: 'is meant for {} use', phrase_no: "isn't listed for {} use", wanted: 'something for {} use'}}
- {pattern: '(engine )?fuel( type)?', text: true, importance: 3, label: fuel, wording: {wanted: '{}'}}
- {pattern: 'transmission( type)?|gearbox', text: true, importance: 3, label: transmission, names: [gearbox], wording: {phrase: 'has {} transmission', wanted: '{} transmission'}}
- {pattern: 'colou?rs?', text: true, incidental: true, label: colour, names: [colour, color],
   wording: {phrase: 'comes in {}', phrase_no: "doesn't come in {}", wanted: 'something in {}'}}
- {pattern: 'sizes?', text: true, incidental: true, label: size,
   value_names: {XS: [extra small], S: [small], M: [medium], L: [large], XL: [extra large]},
   wording: {phrase: 'comes in size {}', phrase_no: "doesn't come in size {}", wanted: 'size {}'}}
- {kindred: '\b(frame|shoe|clothing) size', text: true, names: [size], value_names: {XS: [extra small], S: [small], M: [medium], L: [large], XL: [extra large]}}
- {kindred: '\b(origin|country)\b', text: true, names: [country, made in, built, where]}
- {pattern: 'materials?|fabric', text: true, incidental: true, label: material, names: [material, fabric, made of],
   wording: {phrase: 'comes in {}', phrase_no: "isn't listed in {}", wanted: 'something in {}'}}
- {pattern: 'tags?|keywords', text: true, importance: 1, incidental: true, label: tags, wording: {phrase: 'is tagged {}', phrase_no: "isn't tagged {}"}}
- {pattern: '(screen |display )?resolution|picture quality', text: true, names: [resolution]}
- {pattern: 'cpu|processor|chipset', kindred: '\b(cpu|processor)\b', text: true, names: [cpu, processor, chip]}
- {pattern: 'gpu|vga|graphics( card)?', kindred: '\b(gpu|vga|graphics)\b', text: true, names: [gpu, graphics, graphics card]}
- {pattern: 'os|op sys|operating system', text: true, label: operating system, names: [os, operating system], wording: {phrase: 'runs {}', wanted: '{}'}}
- {pattern: 'care( (guide|instructions))?', text: true, importance: 1, incidental: true, names: [care, wash, washing, washing machine, clean]}
- {pattern: 'designers?|artists?|publishers?|famil(y|ies)|expansions?|seller type|storage type', text: true, importance: 1, incidental: true}
- {pattern: 'motori[sz]ed|electric', text: true, importance: 3, names: [electric, motor]}
- {kindred: '\b(anc|noise cancel\w*)\b', text: true, importance: 3, names: [anc, noise cancelling, noise canceling, noise cancellation]}
- {pattern: words in the listing, text: true, importance: 1, incidental: true, hidden: true,
   wording: {phrase: 'mentions {} in its listing', phrase_no: "doesn't mention {} in its listing", wanted: '{}'}}
