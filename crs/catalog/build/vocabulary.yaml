# What the builder knows about product files in general. Header patterns are regular expressions, searched for in a
# header's lower-case words joined by spaces.

missing: [nan, n/a, na, n.a., n.a, '#n/a', <na>, 'null', none, nil, '-', '--', '---', –, —, '?', '??', ., unknown, unspecified,
  not specified, not available, not applicable, not listed, not provided, no data, undefined, missing, tbd, tba, \n, '[]',
  '#value!', '#ref!', '#div/0!', '#name?', inf, -inf]
yes_words: ['yes', 'y', 'true', ✓, ✔, x, ja, oui, si, sí, wahr, vrai, available, included, supported, present]
no_words: ['no', 'n', 'false', ✗, ✘, nein, non, falsch, faux, not included, not supported, not present]
# Words of a title that don't make it another product.
cosmetic: [black, white, silver, gray, grey, red, blue, green, gold, pink, purple, yellow, orange, new, renewed, refurbished]
# Words of a folder's name that aren't the product's name.
folder_words: [my, our, real, own, new, amazon, specs, data, dataset, prices, catalog, catalogue, domain, list, out, test, copy]
multipliers: {thousand: 1.0e+3, thousands: 1.0e+3, lakh: 1.0e+5, lakhs: 1.0e+5, million: 1.0e+6, millions: 1.0e+6}
money_multipliers: {k: 1.0e+3, '000': 1.0e+3, 000s: 1.0e+3, 1000s: 1.0e+3, lac: 1.0e+5, lacs: 1.0e+5, crore: 1.0e+7,
  crores: 1.0e+7, cr: 1.0e+7, cents: 0.01}
abbreviations: [ram, rom, cpu, gpu, vga, os, ssd, hdd, usb, hdmi, gps, nfc, anc, lte, sim, iso, mpg, 3g, 4g, 5g]
totals: [total, totals, grand total, subtotal, sum, average, mean, summe, gesamt]

roles:
  title: '^((product|item|model|full|device|listing) )?(name|title)$|^(model|product|item|modell|modele|modelo|nom|nombre|titel|produkt|bezeichnung)$'
  brand: '^((product|car|phone) )?(brands?|make|maker|manufacturer|company|oem|marke|marque|marca|hersteller)( names?)?$'
  price: '\b(prices?|cost|msrp|mrp|rrp|preis|prix|precio|prezzo|preco|prijs|harga|uvp)\b'
  picture: '\b(images?|img|imgurl|imageurl|pictures?|photos?|thumbnails?|bild)\b'
  description: '^((product|item|short|long) )?(description|desc|summary|overview|about( product| this item)?|beschreibung)$'
  id: '^((product|item|parent|uniq) )?(id|sku|asin)$'
headers:
  loose_title: '\b(names?|titles?|models?|products?)$'
  not_price: '\b(per|shipping|delivery|fuel|running|maintenance|category|class|tier|segment|level|currency|drop|change|diff|difference|percent|rating|score)\b'
  currency: '\bcurrency\b'
  category: '\bcategor(y|ies)\b'
  count: '\b(number|num|count|no of|ports|slots|qty)\b'
  moment: '^(released?|launch(ed)?|announced|updated|created|added)( on| at)?$'
  label: '\b(version|model|trim|variant)$'
  cosmetic: '\bcolou?rs?\b'
  bookkeeping: '^(unnamed( \d+)?|index|no|nr|row|s no|sno|sr no|sl no|source|store|shop|seller|retailer|site)$|\b(id|ids|sku|asin|upc|ean|gtin|isbn|vin|url|link|href|date|timestamp|scraped|reviews|ratings|rank|known as|discontinued)\b|\b(model|part|serial|rating|review) (number|no|count|code)\b'
  filler: '\b(number of|no of|number|num|amount|has|is|default|item|product)\b'

# Units convert only within a dimension. A spelling of one letter, or one that is listed in two cases, keeps its case.
# `whole` units are never given to three decimals, so in them 4,500 is four and a half thousand.
dimensions:
  money:
    whole: [USD, EUR, GBP, INR, JPY, CNY, KRW, VND, IDR, PKR, AED, CAD, AUD, BRL, CHF, PLN, RUB, TRY, SEK, NOK, DKK, CZK]
    units:
      USD: [$, US$, US $, dollar, dollars, us dollars]
      EUR: [€, â‚¬, euro, euros]
      GBP: [£, Â£]
      INR: [₹, â‚¹, Rs, Rs., rupee, rupees]
      JPY: [¥, yen, 円]
      CNY: [yuan, RMB, 元]
      KRW: [₩]
      VND: [₫, đ, dong, vnđ]
      IDR: [Rp, Rp.]
      PKR: []
      AED: []
      CAD: [C$, CA$]
      AUD: [A$, AU$]
      BRL: [R$]
      CHF: []
      PLN: [zł]
      RUB: [₽]
      TRY: [₺, TL]
      SEK: []
      NOK: []
      DKK: []
      CZK: [Kč]
  mass:
    whole: [g]
    units: {g: [gr, gm, gms, gram, grams], kg: [kgs, kilo, kilos, kilogram, kilograms], mg: [milligrams], lb: [lbs, pound, pounds], oz: [ounce, ounces]}
  length:
    whole: [km, mile, mm]
    units:
      mm: [millimeter, millimeters, millimetre, millimetres]
      cm: [cms, centimeter, centimeters, centimetre, centimetres]
      m: [meter, meters, metre, metres]
      km: [kms, kilometer, kilometers, kilometre, kilometres]
      inch: [in, inches, '"', ″, ”, "''", zoll]
      ft: [foot, feet]
      mile: [mi, miles]
      nm: []
  time:
    units: {ms: [milliseconds], s: [sec, secs, second, seconds], minute: [min, mins, minutes], hour: [h, H, hr, hrs, hours], day: [days], week: [weeks], month: [months], year: [yr, yrs, years]}
  data:
    units: {kB: [kilobytes], MB: [megabytes], GB: [gig, gigs, gigabyte, gigabytes], TB: [terabyte, terabytes]}
  frequency:
    whole: [Hz]
    units: {Hz: [hertz], kHz: [], MHz: [], GHz: []}
  charge:
    whole: [mAh]
    units: {mAh: [milliamp hours], Ah: [amp hours]}
  energy:
    units: {Wh: [whr, whrs, watt hours], kWh: []}
  power:
    whole: [W, hp]
    units: {W: [w, watt, watts], kW: [], hp: [bhp, horsepower]}
  volume:
    whole: [cc, mL]
    units: {cc: [ccm, cm3], mL: [milliliters], L: [l, liter, liters, litre, litres], floz: [fl oz, fluid ounces], gallon: [gal, gallons]}
  speed:
    units: {km/h: [kph, kmph, kmh], mph: []}
  other:   # each stands alone
    whole: [dots, rpm, nits, lumens, dpi]
    units:
      MP: [megapixel, megapixels, mpx]
      x: [X, ×]
      '%': [percent]
      °: [degrees, deg]
      V: [v, volt, volts]
      Nm: []
      PS: []
      dB: [decibels]
      ohm: [ohms, Ω]
      nits: [nit, cd/m2]
      lumens: [lm]
      dots: []
      dpi: []
      ppi: []
      fps: []
      rpm: []
      mpg: []
      km/l: [kmpl]
      km/kg: []
      l/100km: [l/100 km]
      ATM: []
      cores: [core]
      seats: [seater]
      stars: [star]
dot_decimal_currencies: [USD, GBP, INR, JPY, CNY, CAD, AUD, PKR, AED, CHF]

# The first concept whose pattern and dimension fit a column lends it words. `positive` makes 0 a missing value.
# `usual` is the unit assumed when the file names none and the column's median lies between the two figures.
concepts:
  - {pattern: '^price$', better: lower, importance: 3, positive: true, phrase: 'costs {}',
     names: [price, priced, cost, costs, budget, spend, price range],
     less: [cheap, cheaper, cheapest, budget, affordable, more affordable, inexpensive, low cost],
     more: [expensive, more expensive, most expensive, pricey, pricier, premium, high-end]}
  - {pattern: '^brand$', text: true, importance: 1, phrase: 'is made by {}', names: [brand, manufacturer, maker]}
  - {pattern: '\b(max|maximum|load|rider|user|package|shipping)\b.*weight|weight (capacity|limit|recommendation)', dimension: mass, importance: 1}
  - {pattern: '\b(weight|mass|gewicht|poids|peso)\b', dimension: mass, better: lower, importance: 3, positive: true,
     phrase: 'weighs {}', names: [weight, weigh, weighs],
     less: [light, lighter, lightest, lightweight, portable], more: [heavy, heavier, heaviest]}
  - {pattern: '\b(graphics?|gpu|video|vram|card)\b', dimension: data, strict: true, better: higher}
  - {pattern: '\bram\b(?! (type|speed|slots?))|^memory( size)?$|arbeitsspeicher', dimension: data, better: higher,
     importance: 3, positive: true, names: [ram, memory], usual: [GB, 1, 48]}
  - {pattern: '\b(storage|rom|disk|hard drive|int(ernal)? memory)\b(?! (type|speed))', dimension: data, better: higher,
     importance: 3, names: [storage, disk space], usual: [GB, 32, 2048]}
  - {pattern: '^(standing )?(screen|display) ?((display )?size|diagonal)?$|^inches$', dimension: length, importance: 3, positive: true,
     names: [screen, display, screen size], usual: [inch, 1, 20]}
  - {pattern: '\brefresh\b', dimension: frequency, better: higher, positive: true, names: [refresh rate], usual: [Hz, 50, 500]}
  - {pattern: '\bbrightness\b', better: higher, positive: true, names: [brightness], more: [bright, brighter], less: [dim]}
  - {pattern: '\b(charg(e|ing) time|latency|response time|acceleration|consumption|emissions?)\b', better: lower, positive: true}
  - {pattern: '^battery( capacity| power| size)?$', dimension: charge, better: higher, importance: 3, positive: true,
     names: [battery, battery life], usual: [mAh, 1000, 20000]}
  - {pattern: '\b(battery(?! (cells?|type))|play ?time|playback|run ?time|akku)\b', better: higher, importance: 3, positive: true,
     names: [battery, battery life]}
  - {pattern: '\b(mega ?)?pixels\b|\bcamera\b', dimension: other, better: higher, names: [megapixels]}
  - {pattern: '\bzoom\b', better: higher, names: [zoom]}
  - {pattern: '\b(horse ?power|power|hp|bhp)\b', dimension: power, better: higher, importance: 3, positive: true, names: [power, horsepower],
     more: [powerful, more powerful]}
  - {pattern: '\b(top|max) speed\b', better: higher, positive: true, names: [speed], more: [fast, faster, fastest], less: [slow]}
  - {pattern: '\b(mpg|economy|efficiency)\b', better: higher, positive: true, more: [economical, efficient], less: [thirsty]}
  - {pattern: '\b(driven|odometer)\b', better: lower, names: [mileage]}
  - {pattern: '\b(mileage|milage)\b', names: [mileage]}
  - {pattern: '\bwater', better: higher, names: [water resistance, waterproof]}
  - {pattern: '\bwarranty\b', better: higher, names: [warranty, guarantee]}
  - {pattern: '\b(rating|stars)\b', better: higher, positive: true, names: [rating, rated], more: [well rated, top rated]}
  - {pattern: '\byear\b', better: higher, positive: true, names: [year], more: [newer, newest, recent, latest], less: [older, oldest]}
  - {pattern: '\bthickness\b', dimension: length, better: lower, positive: true, less: [thin, thinner, slim], more: [thick, thicker]}
  - {pattern: '^(width|height|length|depth|dimensions|engine( size)?)$', importance: 1, positive: true}
  - {pattern: '^(kind|type|type name|category|style|body( type| style)?|form factor)$', text: true, importance: 3, names: [type, kind]}
  - {pattern: '^(gender|sex|department|surface|terrain|fuel( type)?|transmission)$', text: true, importance: 3}
  - {pattern: '\b(cpu|processor)\b', text: true, names: [cpu, processor]}
  - {pattern: '\b(gpu|vga|graphics)\b', text: true, names: [gpu, graphics, graphics card]}
  - {pattern: '^(os|op sys|operating system)$', text: true, names: [os, operating system]}
  - {pattern: '^(motorized|motorised|electric)$', text: true, importance: 3, names: [electric, motor]}
  - {pattern: '\b(anc|noise cancel\w*)\b', text: true, importance: 3, names: [anc, noise cancelling, noise canceling, noise cancellation]}

# Values in one group share their names.
synonyms:
  - [men's, mens, men, male, man]
  - [women's, womens, women, female, woman, ladies]
  - [macos, mac os, mac]
  - [petrol, gasoline]
  - [wi-fi, wifi]
