title: A word of balls is struck, scatters and piles up
dt: 1/100
bounds: {max: [100, 38]}
material: {restitution: 0.85, friction: 0.2}

balls:
  - {name: cue, at: [3, 4], radius: 2.2, mass: 150, color: white}

fill:
  - {file: letters.csv}

events:
  - {time: 0.8, set: {cue.velocity: [48, 22]}}
  - {time: 2.8, set: {gravity: [0, -40]}}

view:
  size: [760, 296]
  color_by: scene
  legend: false
