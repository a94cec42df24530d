package dev.carom.bench.process;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WorkFolderTest {
    @Test
    void aRunThatIsStoppedLeavesNoProgramAndNoFolder() throws IOException, InterruptedException {
        try (WorkFolder folder = WorkFolder.create()) {
            Process program = new ProcessBuilder("sleep", "30").start();
            WorkFolder.abandonAll();
            assertTrue(program.waitFor(10, TimeUnit.SECONDS));
            assertFalse(Files.exists(folder.path()));
        }
    }
}
