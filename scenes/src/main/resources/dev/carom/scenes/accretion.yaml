title: Dust round a star gathers into planets
dt: 1/60
scaling: balls

attraction: {G: 1, softening: 0.1}
collisions: merge

balls:
  - {name: star, at: [0, 0], radius: 3, mass: 4000, color: gold}

fill:
  - count: 3000
    radius: [0.06, 0.12]
    density: 0.5
    region: {center: [0, 0], radius: [10, 36]}
    orbit: counterclockwise
    speed: [0, 0.5]
    color: tan

view:
  size: [860, 860]
  follow: star
  region: {min: [-42, -42], max: [42, 42]}
  min_size: 1
  speed: 2
