export default function main(hal) {
  hal.mark("kept");
}
