# Lengths are pixels: the bounds are as large as the window.
title: A kicked ball, a falling stick, and a ball that passes through them
dt: 1/60
gravity: [0, -392]

bounds:
  min: [0, 0]
  max: [1000, 600]

balls:
  # A kick of 200,000 gives this mass a speed of 200.
  - {name: ball, at: [100, 500], velocity: [200, 0], radius: 40, mass: 1000, color: blue}
  # On a layer of its own, it meets nothing but the bounds.
  - {name: ghost, at: [900, 500], velocity: [-400, 0], radius: 25, layer: 1, color: darkorange}

shapes:
  - {name: floor, segment: [[50, 50], [950, 50]], thickness: 6, color: dimgray}
  # A mass makes a shape free.
  - {name: stick, segment: [[520, 470], [660, 530]], thickness: 10, mass: 300, restitution: 0.3, friction: 0.6,
     color: seagreen}

view:
  size: [1000, 600]
  background: white
  caption: The orange ball is on another layer, and passes through everything
