/* An nRF51, as on the BBC micro:bit, with twice the flash so that `every-table` fits too. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
