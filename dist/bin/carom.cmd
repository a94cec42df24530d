@echo off
rem Starts Carom on the fast path. It reads JAVA_HOME, JAVA_OPTS and CAROM_CLASSPATH; see docs/install.md.
setlocal DisableDelayedExpansion

set "CAROM_JAVA=java.exe"
if defined JAVA_HOME set "CAROM_JAVA=%JAVA_HOME%\bin\java.exe"
set "CAROM_JAVA=%CAROM_JAVA:"=%"
"%CAROM_JAVA%" -version >nul 2>&1
if errorlevel 1 goto no_java

set "CAROM_JARS=%~dp0..\lib\carom.jar"
if defined CAROM_CLASSPATH set "CAROM_JARS=%CAROM_JARS%;%CAROM_CLASSPATH%"

rem With this export Carom loads the Vector API by itself, and Java prints no warning about it.
set "CAROM_FLAGS=--add-exports=java.base/jdk.internal.module=ALL-UNNAMED -XX:MaxRAMPercentage=75"
"%CAROM_JAVA%" %CAROM_FLAGS% %JAVA_OPTS% -cp "%CAROM_JARS%" dev.carom.cli.Main %*
exit /b %errorlevel%

:no_java
echo carom: "%CAROM_JAVA%" does not start; install Java 17 or later, or point JAVA_HOME at it 1>&2
exit /b 1
