// Hold the mouse down to pour sand onto a paddle wheel.
import dev.carom.*;
import dev.carom.viewer.*;

World world = World.builder().walls(0, 0, 800, 600).gravity(0, -500).build();
WorldPainter painter = new WorldPainter(world);

void setup() {
  size(800, 600);
  world.add(Shape.segment(280, 200, 520, 200).thickness(8).spin(1));
  world.add(Shape.segment(400, 80, 400, 320).thickness(8).spin(1));
  world.fill(Fill.of(800).radius(4, 6).restitution(0.3).friction(0.5).region(Region.box(200, 350, 600, 600)));
}

void draw() {
  if (mousePressed) {
    // The world's y axis points up, so the painter translates.
    double x = painter.worldX(mouseX) + random(-20, 20);
    double y = painter.worldY(mouseY);
    boolean inside = x > 6 && x < 794 && y > 6 && y < 594;
    if (inside && world.ballsInCircle(x, y, 6).isEmpty()) {
      world.add(Ball.at(x, y).radius(random(4, 6)).velocity(0, -200).restitution(0.3).friction(0.5));
    }
  }
  world.step(1.0 / 60);
  painter.draw(g);
}
