# Works the desktop for check.sh, on Windows itself.
param([string]$Action, [string]$What)
$ErrorActionPreference = 'Stop'
Add-Type -AssemblyName System.Windows.Forms, System.Drawing

switch ($Action) {
    'open' { Start-Process -FilePath $What -Wait }
    'show' {
        $app = Get-Process 'Pine Desktop' | Where-Object MainWindowTitle -like '* Pine Desktop'
        if (-not $app) { exit 1 }
        [void](New-Object -ComObject WScript.Shell).AppActivate($app.Id)
    }
    'press' { [Windows.Forms.SendKeys]::SendWait($What.Replace('space', ' ')) }
    'photograph' {
        $screen = [Windows.Forms.Screen]::PrimaryScreen.Bounds
        $picture = New-Object Drawing.Bitmap $screen.Width, $screen.Height
        [Drawing.Graphics]::FromImage($picture).CopyFromScreen(0, 0, 0, 0, $screen.Size)
        $picture.Save($What)
    }
}
