# Model-written. No expert has checked these statements.
# The first three are of middling difficulty, since they serve as probes until a study has its own figures.
statements:
  - text: Heel-to-toe drop is the difference in sole height between the heel and the forefoot.
    answer: true
    difficulty: 2
    why: It is given in millimetres.
  - text: A neutral shoe is one built to correct a foot that rolls too far inward.
    answer: false
    difficulty: 2
    why: That is a stability shoe; neutral shoes add no correction.
  - text: Stack height is the distance from the ground to the top of the ankle collar.
    answer: false
    difficulty: 2
    why: It is the thickness of material between the foot and the ground.
  - text: Trail shoes usually have a deeper tread than road shoes.
    answer: true
    difficulty: 1
    why: Deeper tread digs into dirt and mud.
  - text: The outsole is the padded layer that your foot rests on inside the shoe.
    answer: false
    difficulty: 1
    why: That is the insole; the outsole touches the ground.
  - text: The upper is the part of a shoe that wraps over the foot.
    answer: true
    difficulty: 1
    why: It is the fabric part above the sole.
  - text: Minimalist running shoes have thicker soles than ordinary trainers.
    answer: false
    difficulty: 1
    why: They have thin soles, for ground feel.
  - text: A shoe's cushioning can wear out while the outside still looks fine.
    answer: true
    difficulty: 1
    why: Foam loses its resilience with repeated compression.
  - text: Spiked shoes are designed mainly for running on pavement.
    answer: false
    difficulty: 1
    why: Spikes are for tracks and cross-country courses.
  - text: A waterproof lining usually makes a shoe cooler in hot weather.
    answer: false
    difficulty: 1
    why: The lining cuts airflow, so the shoe runs warmer.
  - text: Pronation is the inward roll of the foot after it lands.
    answer: true
    difficulty: 2
    why: It is a normal part of absorbing impact.
  - text: Most of a running shoe's cushioning comes from its insole.
    answer: false
    difficulty: 2
    why: Most of it comes from the midsole.
  - text: Daily trainers are commonly expected to last about 300 to 500 miles.
    answer: true
    difficulty: 2
    why: That is the usual guidance from makers and shops.
  - text: Runners are usually advised to buy running shoes half a size smaller than their everyday shoes.
    answer: false
    difficulty: 2
    why: Feet swell on a run, so the usual advice is the same size or larger.
  - text: A rock plate sits in the sole to protect the foot from sharp stones.
    answer: true
    difficulty: 2
    why: It spreads the force of a pointed stone.
  - text: A zero-drop shoe can have a thick, heavily cushioned sole.
    answer: true
    difficulty: 3
    why: Drop is a difference in height, independent of total thickness.
  - text: A medial post is a piece of firmer foam on the little-toe side of the midsole.
    answer: false
    difficulty: 3
    why: Medial means the inner, arch side.
  - text: Moving to a lower-drop shoe tends to put more load on the calves and Achilles tendons.
    answer: true
    difficulty: 3
    why: A lower heel makes the ankle work through a larger range.
  - text: In US men's sizing, a 2E width is narrower than a D width.
    answer: false
    difficulty: 3
    why: D is standard for men, and 2E is wide.
  - text: A shoe's last is the foot-shaped form around which it is built.
    answer: true
    difficulty: 3
    why: The last sets the shoe's shape and fit.
  - text: Short, closely spaced lugs shed mud better than tall, widely spaced ones.
    answer: false
    difficulty: 3
    why: Wide gaps let mud fall away; close lugs clog.
  - text: A gusseted tongue is attached to the shoe along its sides.
    answer: true
    difficulty: 3
    why: The side panels keep it in place and block debris.
  - text: A heel counter is the rubber pad under the heel that takes the first impact.
    answer: false
    difficulty: 3
    why: It is the stiff cup around the back of the heel.
  - text: PEBA foams typically return more energy than traditional EVA foams.
    answer: true
    difficulty: 4
    why: Their high resilience is why racing shoes use them.
  - text: World Athletics allows soles up to 50 mm thick in elite road races.
    answer: false
    difficulty: 4
    why: The limit for road races is 40 mm.
  - text: In Strobel construction, the upper is stitched to a thin fabric layer that lies on the midsole.
    answer: true
    difficulty: 4
    why: The stitched layer closes the bottom of the upper.
  - text: Blown rubber is denser and resists abrasion better than carbon rubber.
    answer: false
    difficulty: 4
    why: Blown rubber is lighter and softer, and wears faster.
  - text: Adding 100 g to each shoe raises the energy cost of running by roughly one percent.
    answer: true
    difficulty: 4
    why: Laboratory studies of shoe mass find about that figure.
  - text: Toe spring is the energy that the forefoot foam gives back at push-off.
    answer: false
    difficulty: 4
    why: It is the upward curve of the sole at the toe.
  - text: Supercritical midsole foams are expanded with nitrogen or carbon dioxide under high pressure.
    answer: true
    difficulty: 4
    why: The dissolved gas forms fine cells as the pressure is released.
