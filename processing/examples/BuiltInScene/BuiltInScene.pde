// Plays a built-in scene, and draws on top of it. For a scene file of your own, load dataPath("mine.yaml").
import dev.carom.*;
import dev.carom.scenes.*;
import dev.carom.viewer.*;

Scene scene = Scene.load("drum");
World world = scene.newWorld();
WorldPainter painter = new WorldPainter(world, scene.view());

void setup() {
  size(800, 600);
}

void draw() {
  world.step(scene.dt());
  painter.draw(g);
  fill(255);
  textSize(16);
  text(world.collisions() + " impacts", 12, height - 12);
}
