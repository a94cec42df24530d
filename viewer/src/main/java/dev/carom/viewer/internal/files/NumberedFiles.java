package dev.carom.viewer.internal.files;

import dev.carom.scenes.internal.io.FileFailures;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;

/** A folder in which a window saves numbered files, and never over one that is there. Any thread may use it. */
public record NumberedFiles(Path folder) {
    @FunctionalInterface
    public interface Content {
        /** Creates the file, through {@code WholeFile}. */
        void writeTo(Path file) throws IOException;
    }

    /** Saves under the first free name, which appears only once the file is whole. Returns a message for the user. */
    public String save(String extension, Content content) {
        Path draft = folder.resolve(".carom-" + UUID.randomUUID() + ".tmp");
        try {
            content.writeTo(draft);
            return "saved " + moveToFreeName(draft, extension).toAbsolutePath();
        } catch (IOException | RuntimeException e) {
            draft.toFile().delete();
            String reason = e instanceof IOException failure ? FileFailures.reason(failure) : e.toString();
            return "nothing saved in " + folder.toAbsolutePath() + ": " + reason;
        }
    }

    private static synchronized Path moveToFreeName(Path draft, String extension) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.move(
                        draft, draft.resolveSibling(String.format(Locale.ROOT, "carom-%03d.%s", number, extension)));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }
}
