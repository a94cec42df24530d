package dev.carom.viewer.internal.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** A folder in which a window saves numbered files, and never over one that is there. Any thread may use it. */
public record Album(Path folder) {
    @FunctionalInterface
    public interface Content {
        /** Fills or replaces a file that is empty. */
        void writeTo(Path file) throws IOException;
    }

    /** Saves under the first free name, and returns words that tell the user how it went. */
    public String save(String extension, Content content) {
        try {
            Path file = reserve(extension);
            boolean written = false;
            try {
                content.writeTo(file);
                written = true;
            } finally {
                if (!written) Files.deleteIfExists(file);
            }
            return "saved " + file.toAbsolutePath();
        } catch (IOException | RuntimeException e) {
            return "nothing saved in " + folder.toAbsolutePath() + ": " + reason(e);
        }
    }

    /** Making the file is the test of its name, so that two windows cannot choose the same. */
    private Path reserve(String extension) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(String.format(Locale.ROOT, "carom-%03d.%s", number, extension)));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }

    private static String reason(Exception failure) {
        if (failure instanceof AccessDeniedException) return "it may not be written to; start in another folder";
        if (failure instanceof NoSuchFileException) return "there is no such folder";
        return failure.getMessage() == null ? failure.toString() : failure.getMessage();
    }
}
