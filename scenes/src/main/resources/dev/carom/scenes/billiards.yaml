# Lengths are centimetres and masses grams, on a nine-foot table. Nothing slows the balls.
title: A break on a pool table with no pockets and no friction
dt: 1/60

bounds:
  min: [0, 0]
  max: [254, 127]

balls:
  # Aimed a little off centre, so that the break is not symmetric.
  - {name: cue, at: [63.5, 63.5], velocity: [300, 1], radius: 2.85, mass: 170, color: ivory}
  # The rack, row by row from its tip, with half a millimetre between neighbours.
  - {at: [190.50, 63.500], radius: 2.85, mass: 170, color: gold}
  - {at: [195.48, 60.625], radius: 2.85, mass: 170, color: royalblue}
  - {at: [195.48, 66.375], radius: 2.85, mass: 170, color: crimson}
  - {at: [200.46, 57.750], radius: 2.85, mass: 170, color: purple}
  - {at: [200.46, 63.500], radius: 2.85, mass: 170, color: black}
  - {at: [200.46, 69.250], radius: 2.85, mass: 170, color: darkorange}
  - {at: [205.44, 54.875], radius: 2.85, mass: 170, color: limegreen}
  - {at: [205.44, 60.625], radius: 2.85, mass: 170, color: maroon}
  - {at: [205.44, 66.375], radius: 2.85, mass: 170, color: khaki}
  - {at: [205.44, 72.125], radius: 2.85, mass: 170, color: cornflowerblue}
  - {at: [210.42, 52.000], radius: 2.85, mass: 170, color: salmon}
  - {at: [210.42, 57.750], radius: 2.85, mass: 170, color: orchid}
  - {at: [210.42, 63.500], radius: 2.85, mass: 170, color: sandybrown}
  - {at: [210.42, 69.250], radius: 2.85, mass: 170, color: palegreen}
  - {at: [210.42, 75.000], radius: 2.85, mass: 170, color: sienna}

view:
  size: [1280, 640]
  background: "#0b5d34"
