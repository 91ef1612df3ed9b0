@echo off
rem "run [ARGS]" starts the app, "run test [ARGS]" runs the tests and "run lint" checks the code.
setlocal
set "PINE_NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
set "PINE_PYTHON=python"
%PINE_PYTHON% -c "%PINE_NEW_ENOUGH%" >nul 2>nul
if %errorlevel% equ 0 goto found
set "PINE_PYTHON=py -3"
%PINE_PYTHON% -c "%PINE_NEW_ENOUGH%" >nul 2>nul
if %errorlevel% equ 0 goto found
echo Pine Desktop needs Python 3.11 or newer, and none was found. 1>&2
exit /b 1

:found
%PINE_PYTHON% "%~dp0packaging\from_source.py" %*
exit /b %errorlevel%
