package dev.carom.scenes.internal.readers;

import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.ShapeSpec;
import dev.carom.World;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlMapping;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a scene lays out in a world. Each thing keeps its place in the file, for when the engine refuses it.
 *
 * @param notes what was assumed of the files that the fills have read, and warnings
 */
public record SceneContents(
        @Nullable Bounds bounds,
        List<Located<ShapeSpec>> shapes,
        List<Located<BallSpec>> balls,
        SceneFills fills,
        List<Located<SceneEmitter>> emitters,
        List<String> notes) {
    /** The name is empty for a thing that has none. */
    public record Located<T>(SourceLocation place, String name, T thing) {
        public static <T> Located<T> of(YamlMapping section, T thing) {
            String name = section.get("name").map(word -> word.text("a word")).orElse("");
            return new Located<>(section.asValue().node().place(), name, thing);
        }

        /** Gives the thing to the engine, and reports here whatever that refuses. */
        <H> H addWith(Function<T, H> adder, List<String> options) {
            try {
                return adder.apply(thing);
            } catch (IllegalArgumentException refusal) {
                throw refused(place, refusal, options);
            }
        }
    }

    /**
     * Fills come after the shapes and balls that they must keep clear of.
     *
     * @param options those that changed the scene, to be named in an error: the file alone may be sound
     */
    public void addTo(World world, List<String> options) {
        for (Located<ShapeSpec> shape : shapes) shape.addWith(world::add, options);
        for (Located<BallSpec> ball : balls) ball.addWith(world::add, options);
        fills.addTo(world, options);
        for (Located<SceneEmitter> source : emitters)
            source.addWith(it -> world.emit(it.ball(), it.rate(), it.limit()), options);
    }

    /** The files that the fills have read. */
    public List<Path> inputs() {
        return fills.inputs();
    }

    static SceneException refused(SourceLocation place, IllegalArgumentException refusal, List<String> options) {
        List<String> others = options.stream()
                .filter(option -> !option.equals(place.source()))
                .toList();
        return new SceneException(place + ": " + refusal.getMessage() + Messages.optionsSuffix(others), refusal);
    }
}
