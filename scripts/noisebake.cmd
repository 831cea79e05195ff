@echo off
rem Runs noisebake on Windows, from the noisebake.jar beside this file or else from a checkout.
rem NOISEBAKE_JAVA_OPTS adds options for the JVM.
setlocal DisableDelayedExpansion

set "jar=%~dp0noisebake.jar"
if not exist "%jar%" set "jar=%~dp0..\cli\target\noisebake.jar"
if not exist "%jar%" (
  echo noisebake.jar is not beside this file and not built yet: run mvn package -DskipTests 1>&2
  exit /b 3
)
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"

rem The JVM refuses two collectors, so memory is left to a user who gives it options.
set "memory=-XX:+UseSerialGC -Xms24m -Xmn12m"
for %%v in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS NOISEBAKE_JAVA_OPTS) do if defined %%v set "memory="
set "options=%memory% -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8"

"%java%" %options% %NOISEBAKE_JAVA_OPTS% -jar "%jar%" %*
if not errorlevel 1 exit /b %errorlevel%
set "code=%errorlevel%"
if not %code%==1 if not %code%==9009 exit /b %code%

rem 1 means that images differ, but a JVM that cannot start exits with 1 too. A trial start tells which.
"%java%" --dry-run %options% %NOISEBAKE_JAVA_OPTS% -jar "%jar%" >nul 2>&1
if not errorlevel 1 exit /b %code%
echo noisebake: Java 17 or later could not start; check JAVA_HOME and Java's options 1>&2
exit /b 3
