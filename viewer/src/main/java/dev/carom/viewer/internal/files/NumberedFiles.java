package dev.carom.viewer.internal.files;

import dev.carom.scenes.internal.io.FileFailures;
import dev.carom.scenes.internal.io.WholeFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A folder in which a window saves numbered files, and never over one that is there. Any thread may use it. */
public record NumberedFiles(Path folder) {
    @FunctionalInterface
    public interface Content {
        /** Replaces the empty file that reserves the name, through {@code WholeFile}. */
        void writeTo(Path file) throws IOException;
    }

    /** Like {@link #save}, for content that is written to a stream. */
    public String saveBytes(String extension, WholeFile.Content content) {
        return save(extension, file -> WholeFile.write(file, content));
    }

    /** Saves under the first free name, and returns a message for the user. */
    public String save(String extension, Content content) {
        try {
            Path file = reserveName(extension);
            boolean written = false;
            try {
                content.writeTo(file);
                written = true;
            } finally {
                if (!written) Files.deleteIfExists(file);
            }
            return "saved " + file.toAbsolutePath();
        } catch (IOException | RuntimeException e) {
            String reason = e instanceof IOException failure ? FileFailures.reason(failure) : e.toString();
            return "nothing saved in " + folder.toAbsolutePath() + ": " + reason;
        }
    }

    /** Creating the file reserves its name atomically, so that two windows cannot choose the same. */
    private Path reserveName(String extension) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(String.format(Locale.ROOT, "carom-%03d.%s", number, extension)));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }
}
