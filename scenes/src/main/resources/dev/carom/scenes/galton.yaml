# Each peg sends a bead left or right. Many such chances add up to a bell curve.
title: "Galton's board: beads fall through pegs into a bell curve"
dt: 1/60
gravity: [0, -10]

bounds:
  min: [0, 0]
  max: [62, 88]

# Dull and rough, so that a bead forgets at each peg which way it was going.
material: {restitution: 0.2, friction: 0.3}

fill:
  - {name: pegs, count: 180, radius: 0.8, fixed: true, color: silver,
     region: {min: [0, 38], max: [62, 82]}, arrange: hex, columns: 15}

emitters:
  - {name: beads, at: [31.9, 85], velocity: [0, -6], radius: 0.4, rate: 12, limit: 800, color: gold}

# The walls between the bins.
shapes:
  - {segment: [[2, 0], [2, 37]], thickness: 0.3}
  - {segment: [[6, 0], [6, 37]], thickness: 0.3}
  - {segment: [[10, 0], [10, 37]], thickness: 0.3}
  - {segment: [[14, 0], [14, 37]], thickness: 0.3}
  - {segment: [[18, 0], [18, 37]], thickness: 0.3}
  - {segment: [[22, 0], [22, 37]], thickness: 0.3}
  - {segment: [[26, 0], [26, 37]], thickness: 0.3}
  - {segment: [[30, 0], [30, 37]], thickness: 0.3}
  - {segment: [[34, 0], [34, 37]], thickness: 0.3}
  - {segment: [[38, 0], [38, 37]], thickness: 0.3}
  - {segment: [[42, 0], [42, 37]], thickness: 0.3}
  - {segment: [[46, 0], [46, 37]], thickness: 0.3}
  - {segment: [[50, 0], [50, 37]], thickness: 0.3}
  - {segment: [[54, 0], [54, 37]], thickness: 0.3}
  - {segment: [[58, 0], [58, 37]], thickness: 0.3}

view:
  size: [620, 900]
  speed: 2
