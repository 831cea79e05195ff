package org.noisebake.cli.command;

import org.noisebake.cli.Console;
import org.noisebake.cli.Main;
import org.noisebake.cli.option.Options;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.TypedPath;
import org.noisebake.image.read.Images;
import org.noisebake.manifest.LockLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code hash}. A file that cannot be read is reported, and the rest go on. */
public final class HashCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    Options.parameters(spec, "FILE", "1..*", "A PNG, APNG, EXR, KTX2, DDS or raw file.");
    Options.examples(spec, "noisebake hash textures/*.png");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    int exitCode = 0;
    for (String file : Options.parameters(arguments)) {
      String digest;
      try {
        digest = Images.digest(TypedPath.of(file));
      } catch (FileException | InputException e) {
        console.note(String.valueOf(e.getMessage()));
        exitCode = exitCode == 0 ? Main.exitCode(e) : exitCode;
        continue;
      }
      console.println(new LockLine(digest, file).toString());
    }
    return exitCode;
  }
}
