@echo off
rem "run [ARGS]" starts the app, "run test [ARGS]" runs the tests and "run lint" checks the code.
setlocal
set "PINE_SUITS=import sys; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13), (3, 14)])"
set "PINE_PYTHON="
for %%P in ("python" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do call :try %%P
if defined PINE_PYTHON goto found
echo Pine Desktop needs Python 3.11 to 3.14, and none was found. 1>&2
exit /b 1

:found
%PINE_PYTHON% "%~dp0packaging\from_source.py" %*
exit /b %errorlevel%

:try
if defined PINE_PYTHON exit /b 0
%~1 -c "%PINE_SUITS%" >nul 2>nul
if %errorlevel% equ 0 set "PINE_PYTHON=%~1"
exit /b 0
