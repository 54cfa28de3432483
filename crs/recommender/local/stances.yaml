# Model-written examples of how a clause can stand towards the feature that it names. Written as in asks.yaml.
wants: >-
  feature | I want feature | I need feature | feature would be great | with feature please | it has to have feature |
  I love feature | feature is a must | feature is important to me | give me feature | I'm after a feature product |
  something with feature | feature is what I care about | I'd be lost without feature | feature is a big plus |
  I'm a fan of feature | feature all the way | feature is my thing | I swear by feature | let's go with feature |
  make it feature | stick to feature | only feature | feature or nothing | I'm keen on feature | feature sounds good |
  feature would come in handy | I rely on feature | I use feature every day | add feature |
  I'd like to see what feature makes | restrict it to feature | feature matters a lot |
  I've always had good luck with feature | feature is the whole point | a feature one | feature is ideal |
  good feature for long days | feature so that I can work | I run on feature | I'm a feature | it's for my feature |
  mostly feature | feature as well | I've got my heart set on feature | feature is right up my street |
  keep the feature | don't forget the feature | I do care about feature | feature for rainy weather |
  I'm worried about feature | I'm concerned about the feature | it should be feature enough to last |
  feature that works reliably | feature and easy to use | looking for feature products for travel |
  show me feature options | I prefer feature | feature is fine by me so go with that | it needs feature for work |
  feature to track my progress | do you have feature | I'm interested in feature | switch to feature | I meant feature |
  I can't stress feature enough | feature is the problem with this one | I'm tempted by feature | include feature
refuses: >-
  no feature | zero interest in feature | I don't want feature | feature is out | feature is off the table | leave feature out of it |
  keep feature out | I hate feature | feature is junk | I can't stand feature | feature isn't for me |
  count feature out | feature is a non starter | feature is a deal breaker for me | I'm done with feature |
  I'm over feature | steer me away from feature | feature is a hard no | feature puts me off |
  I've gone right off feature | feature annoys me | feature products are rubbish | I'm against feature |
  feature can go in the bin | feature is out of the question | I have never got on with feature |
  I'm staying well clear of feature | feature has let me down before | my last feature broke |
  I had a terrible time with feature | spare me the feature | ban feature | feature is the last thing I want |
  I'd rather die than use feature | feature is a gimmick | I object to feature | feature is forbidden |
  I'm sworn off feature | feature leaves me cold | feature gets on my nerves | feature doesn't appeal to me |
  exclude feature | I refuse to buy feature | I'm boycotting feature | feature is useless to me |
  please lose the feature ones | hide all feature products | rule feature out | feature is not my cup of tea |
  I find feature irritating | I dread feature | screw feature | feature is dead to me | I've had it with feature |
  feature is a turn off | cut feature from the results | I'm put off by feature | feature makes me cringe
ignores: >-
  feature doesn't matter | I don't care about feature | feature is no concern | feature makes no difference to me |
  feature whatever | I'm not fussed about feature | feature is irrelevant | forget about feature |
  feature isn't a priority | I'm easy on feature | don't worry about the feature | feature is neither here nor there |
  I'm flexible on feature | feature is beside the point | I can take or leave feature | feature doesn't bother me |
  any feature will do | feature is of no importance | I'm relaxed about feature | I have no view on feature |
  feature doesn't come into it | you can stop thinking about feature | feature is the least of my worries |
  I couldn't give two hoots about feature | feature is no big deal | I'm open on feature | take feature off my list |
  drop the feature | I won't lose sleep over feature | feature is moot | I'm agnostic about feature |
  feature isn't a factor | I could go either way on feature | feature can be whatever |
  I've stopped caring about feature | leave feature out of the equation | feature is up to you | meh about feature |
  it's all the same to me what the feature is | feature counts for nothing | I'm past caring about feature |
  feature is negotiable
