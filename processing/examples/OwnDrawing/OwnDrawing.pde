// Carom moves the balls, and the sketch draws them. The world is in pixels, so gravity points down the y axis.
import dev.carom.*;

World world = World.builder().walls(0, 0, 800, 600).gravity(0, 300).recordImpacts(true).build();

void setup() {
  size(800, 600);
  noStroke();
  world.fill(Fill.of(40).radius(10, 30).density(1).speed(150));
}

void draw() {
  world.step(1.0 / 60);
  background(250, 245, 235);

  fill(40, 90, 140);
  Columns balls = world.columns();
  for (int slot = 0; slot < balls.count(); slot++) {
    circle((float) balls.x(slot), (float) balls.y(slot), 2 * (float) balls.radius(slot));
  }

  fill(255, 120, 40);
  Impacts impacts = world.impacts();
  for (int i = 0; i < impacts.count(); i++) {
    circle((float) impacts.x(i), (float) impacts.y(i), 14);
  }
}
