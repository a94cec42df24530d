package dev.carom.scenes.internal.events;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.CollisionMode;
import dev.carom.Emitter;
import dev.carom.Shape;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.Interactions;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.YamlNodes;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Turns a key and a value, such as {@code paddle.spin: 2}, into what sets it in a running world. A change to something
 * that has gone by then does nothing.
 *
 * @param who what messages say cannot set a key
 * @param names what each name stands for
 */
public record SetterReader(String who, Map<String, NameKind> names, LayoutReader layout, InputFiles sprites) {
    public static final List<String> WORLD_KEYS = List.of("gravity", "drag", "collisions", "attraction");

    /** The name that a setting's key starts with; empty for a key of the world. */
    public static String target(YamlValue setting) {
        return setting.name().substring(0, Math.max(0, setting.name().lastIndexOf('.')));
    }

    private static String key(YamlValue setting) {
        return setting.name().substring(setting.name().lastIndexOf('.') + 1);
    }

    public Consumer<World> of(YamlValue setting) {
        if (!setting.name().contains(".")) return ofWorld(setting);
        String name = known(target(setting), setting);
        NameKind kind = names.get(name);
        if (kind == NameKind.SHAPE) {
            Consumer<Shape> change = change(SetterTable.ofShape(layout), setting, List.of());
            return world -> world.shape(name).ifPresent(change);
        }
        if (kind == NameKind.EMITTER && key(setting).equals("rate")) {
            double rate = setting.notNegative();
            Consumer<Emitter> change = rate == 0 ? Emitter::stop : emitter -> emitter.setRate(rate);
            return world -> emitters(world, name).forEach(change);
        }
        SetterTable.Table<Ball> keys = kind == NameKind.BALL ? SetterTable.ofBall(layout, sprites) : SetterTable.ofGroup(sprites);
        Consumer<Ball> change = change(keys, setting, kind == NameKind.EMITTER ? List.of("rate") : List.of());
        return world -> world.balls(name).forEach(change);
    }

    public static Stream<Emitter> emitters(World world, String name) {
        return world.emitters().stream().filter(emitter -> emitter.name().equals(Optional.of(name)));
    }

    /** A sound setting as a checkpoint keeps it, with what hangs on the layout or the scene's folder worked out. */
    String text(YamlValue setting) {
        Node value = switch (key(setting)) {
            case "at" -> YamlNodes.pair(layout.point(setting));
            case "sprite" -> YamlNodes.word(sprites.locate(setting));
            default -> setting.node();
        };
        return EventText.setting(setting.name(), names.get(target(setting)), value);
    }

    private Consumer<World> ofWorld(YamlValue setting) {
        if (setting.name().equals("gravity")) {
            Vec2 gravity = setting.vector();
            return world -> world.setGravity(gravity.x(), gravity.y());
        }
        if (setting.name().equals("drag")) {
            double drag = setting.notNegative();
            return world -> world.setDrag(drag);
        }
        if (setting.name().equals("collisions")) {
            CollisionMode mode = Interactions.collisions(setting);
            return world -> world.setCollisionMode(mode);
        }
        if (setting.name().equals("attraction")) {
            Attraction law = setting.node().isNothing() ? null : Interactions.attraction(setting);
            return world -> world.setAttraction(law);
        }
        throw cannotSet(
                setting,
                Messages.suggestion(setting.name(), WORLD_KEYS)
                        .orElse("use " + String.join(", ", WORLD_KEYS) + ", or a name and a key, as in paddle.spin"));
    }

    /** The other keys are those that can be set outside the table, to be offered in an error. */
    private <T> Consumer<T> change(SetterTable.Table<T> table, YamlValue setting, List<String> others) {
        Function<YamlValue, Consumer<T>> reader = table.setters.get(key(setting));
        if (reader != null) return reader.apply(setting);
        List<String> keys =
                Stream.concat(others.stream(), table.setters.keySet().stream()).toList();
        throw cannotSet(setting, Messages.suggestion(key(setting), keys).orElse("it can set " + Messages.joinWithOr(keys)));
    }

    private SceneException cannotSet(YamlValue setting, String advice) {
        return setting.error(who + " cannot set " + Messages.quote(setting.name()) + "; " + advice);
    }

    String known(String name, YamlValue where) {
        if (names.containsKey(name)) return name;
        throw where.error("nothing is named " + Messages.quote(name) + "; "
                + Messages.suggestion(name, names.keySet())
                        .orElse("give a ball, a fill, a shape or an emitter that name"));
    }
}
