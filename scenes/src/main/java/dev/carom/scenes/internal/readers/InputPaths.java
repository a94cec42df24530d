package dev.carom.scenes.internal.readers;

import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the files that a fill reads. */
final class InputPaths {
    private InputPaths() {}

    /** A path starts from the folder of the scene; in an override, from the working directory. */
    static Path locate(YamlValue value, @Nullable Path folder) {
        String name = value.text("the name of a file");
        try {
            Path here = Path.of("").toAbsolutePath();
            Path file = folder == null || value.node().place().isOverride() ? here.resolve(name) : folder.resolve(name);
            Path brief = file.startsWith(here) && !file.toString().contains("..") ? here.relativize(file) : file;
            if (Files.exists(file)) return brief;
            throw value.error("there is no file " + brief + "; a path in a scene starts from the scene's folder");
        } catch (InvalidPathException e) {
            throw value.error(Messages.quote(name) + " is not a file's name: " + e.getReason());
        }
    }
}
