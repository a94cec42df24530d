package dev.carom.scenes.internal.events;

import dev.carom.Ball;
import dev.carom.Shape;
import dev.carom.Vec2;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.yaml.ColorReader;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The keys that can change in a running world. Each reads a value, and gives what sets it on a live thing. */
final class SetterTable {
    private SetterTable() {}

    /** Keys in the order that they are offered to users. */
    static final class Table<T> {
        final Map<String, Function<YamlValue, Consumer<T>>> setters = new LinkedHashMap<>();

        <V> Table<T> key(String key, Function<YamlValue, V> reader, BiConsumer<T, V> setter) {
            setters.put(key, value -> {
                V read = reader.apply(value);
                return thing -> setter.accept(thing, read);
            });
            return this;
        }
    }

    /** A position is for one ball alone. */
    static Table<Ball> ofBall(LayoutReader layout, InputFiles sprites) {
        return ofGroup(sprites).key("at", layout::point, (ball, at) -> ball.setPosition(at.x(), at.y()));
    }

    static Table<Ball> ofGroup(InputFiles sprites) {
        return new Table<Ball>()
                .key("velocity", YamlValue::vector, (ball, velocity) -> ball.setVelocity(velocity.x(), velocity.y()))
                .key("radius", YamlValue::positive, Ball::setRadius)
                .key("mass", YamlValue::positive, Ball::setMass)
                .key("density", YamlValue::positive, SetterTable::setDensity)
                .key("color", ColorReader::read, Ball::setColor)
                .key("restitution", YamlValue::number, Ball::setRestitution)
                .key("friction", YamlValue::number, Ball::setFriction)
                .key("rolling_resistance", YamlValue::number, Ball::setRollingResistance)
                .key("spin", YamlValue::number, Ball::setSpin)
                .key("angle", YamlValue::number, Ball::setAngle)
                .key("layer", YamlValue::integer, Ball::setLayer)
                .key("fixed", YamlValue::flag, Ball::setFixed)
                .key("force", YamlValue::vector, (Ball ball, Vec2 force) -> ball.setForce(force.x(), force.y()))
                .key("sprite", sprites::locate, Ball::setSprite);
    }

    static Table<Shape> ofShape(LayoutReader layout) {
        return new Table<Shape>()
                .key("velocity", YamlValue::vector, (shape, velocity) -> shape.setVelocity(velocity.x(), velocity.y()))
                .key("spin", YamlValue::number, Shape::setSpin)
                .key("force", YamlValue::vector, (shape, force) -> shape.setForce(force.x(), force.y()))
                .key("restitution", YamlValue::number, Shape::setRestitution)
                .key("friction", YamlValue::number, Shape::setFriction)
                .key("at", layout::point, (shape, at) -> shape.setPosition(at.x(), at.y()))
                .key("angle", YamlValue::number, Shape::setAngle);
    }

    private static void setDensity(Ball ball, double density) {
        ball.setMass(density * Math.PI * ball.radius() * ball.radius());
    }
}
