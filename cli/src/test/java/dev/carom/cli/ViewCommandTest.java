package dev.carom.cli;

import static dev.carom.cli.Invocation.carom;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "view cradle --window title=x | N:KEY=VALUE",
                "view cradle box --window 3:title=x | from 1 to 2",
                "view cradle box --window 2:gravty=1 | gravity",
                "view cradle box --window 1:ball.radius=1 | ball"
            })
    void mistakeForOneWindowIsRefusedBeforeAnyOpens(String line, String words) {
        carom(line).assertRefused(2, words);
    }
}
