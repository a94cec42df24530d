package dev.carom.scenes.internal.load;

import dev.carom.Checkpoint;
import dev.carom.CheckpointException;
import dev.carom.internal.Internals;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.events.EventText;
import dev.carom.scenes.internal.events.SceneEvent;
import dev.carom.scenes.internal.readers.BallReader;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlParser;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.Node;

/** A checkpoint as a scene, whose world is running already. */
public record SavedRun(String name, Path file, Checkpoint checkpoint) implements SceneSource {
    @Override
    public CheckedScene check(List<KeyOverride> keys, OptionalInt ballCount, boolean dropsCode) {
        if (ballCount.isPresent()) {
            throw new SceneException(name + ": --balls scales a scene's fills, and a checkpoint has its balls"
                    + " already; leave --balls out, or start again from the scene");
        }
        CheckpointOverrides overrides = new CheckpointOverrides(keys);
        InputFiles files = new InputFiles(file, true);
        SourceLocation start = SourceLocation.startOf(name + " (its scene)");
        Node note = YamlParser.parse(checkpoint.note(SceneNote.NAME).orElse(""), start);
        YamlMapping scene = new YamlValue("a scene", overrides.applyToNote(note)).mapping(SceneNote.KEYS);
        BallReader balls = new BallReader(scene.mapping("material", BallReader.MATERIAL_KEYS), files);
        YamlMapping view = scene.mapping("view", ViewReader.KEYS);
        List<SceneEvent> events = checkpoint.pending().stream()
                .flatMap(action -> EventText.read(action, name, files).stream())
                .toList();
        Checkpoint located = Internals.withSprites(
                dropsCode ? checkpoint.withoutCode() : checkpoint,
                sprite -> files.savedSprite(sprite).orElse(sprite));
        return new CheckedScene(
                scene,
                files,
                SceneReader.title(scene, name),
                scene.get("dt").map(YamlValue::positive).orElseGet(this::lastDt),
                ViewReader.read(view, false, balls, LayoutReader.UNSCALED),
                Stream.concat(missingCode(events.size(), dropsCode).stream(), missingSprites(files).stream())
                        .map(text -> "warning: " + name + ": " + text)
                        .toList(),
                tuning -> checked(() -> located.newWorld(tuning)),
                world -> {
                    for (SceneEvent event : events) world.schedule(event.time(), event);
                    overrides.applyTo(world, view, files);
                });
    }

    private <T> T checked(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (CheckpointException refusal) {
            throw new SceneException(name + ": " + refusal.getMessage(), refusal);
        }
    }

    private double lastDt() {
        double last = checked(checkpoint::dt);
        return last > 0 ? last : SceneReader.DEFAULT_DT;
    }

    private Optional<String> missingSprites(InputFiles files) {
        List<String> missing = Internals.sprites(checkpoint).stream()
                .filter(sprite -> files.savedSprite(sprite).isEmpty())
                .toList();
        if (missing.isEmpty()) return Optional.empty();
        return Optional.of("cannot find the sprite " + missing.get(0)
                + (missing.size() > 1 ? ", nor " + NumberText.count(missing.size() - 1, "other") : "")
                + "; to view or render this run, put the pictures beside the checkpoint");
    }

    private Optional<String> missingCode(int events, boolean dropsCode) {
        int actions = checkpoint.pending().size() - events;
        List<String> missing = new ArrayList<>();
        if (checkpoint.hooks() > 0) missing.add(NumberText.count(checkpoint.hooks(), "hook"));
        if (actions > 0) missing.add(NumberText.count(actions, "scheduled action"));
        if (missing.isEmpty()) return Optional.empty();
        return Optional.of("the program that saved this had " + String.join(" and ", missing)
                + ", and a file cannot hold code; "
                + (dropsCode ? "the run goes on without" : "the world steps only once it has been given as many"));
    }
}
